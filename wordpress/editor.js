// The block in WordPress's editor. Its preview is the game's own page in a frame, which works in every kind of editor.

import { opponents } from 'built:opponents';
import { languages } from 'built:texts';
import { distinctNames } from '../www/features/exhibit/model/choices.ts';

/**
 * @typedef {{ exhibit?: number, picture?: number, height: number } & Partial<Record<Text, string>>} Options
 * @typedef {'rules' | 'dark' | 'ui' | 'lang' | 'heading'} Text
 * @typedef {{ attributes: Options, setAttributes: (change: Partial<Options>) => void, isSelected: boolean }} Block
 */

const { wp, lusoriaPlugin } = /** @type {any} */ (window);
const { createElement: make, useEffect, useState } = wp.element;
const { BlockControls, InspectorControls, MediaUpload, MediaUploadCheck, useBlockProps } = wp.blockEditor;
const { Button, ExternalLink, PanelBody, PanelRow, RangeControl, SelectControl, TextControl, ToolbarButton } =
  wp.components;
const { __, sprintf } = wp.i18n;

/** So that typing does not load the preview again at every letter. */
const PAUSE_MS = 400;
const EXHIBIT = 'application/json';
const USUAL = ['', __('As in the exhibit, or as usual', 'lusoria')];

/** @type {[Text, string, string[][]][]} */
const LISTS = [
  [
    'rules',
    __('Game', 'lusoria'),
    [
      ['latrunculi limit=30 at-limit=ground goal=3', __('Latrunculi, first game', 'lusoria')],
      ['latrunculi limit=40 at-limit=ground goal=6', __('Latrunculi, quick', 'lusoria')],
      ['latrunculi', 'Latrunculi'],
      ...['Piso', 'Seneca', 'Bell', 'Kowalski'].map((name) => [
        `latrunculi ruleset=${name.toLowerCase()}`,
        `Latrunculi: ${name}`,
      ]),
      ['scripta entry=spread pieces=3', __('Scripta, first game', 'lusoria')],
      ['scripta entry=spread pieces=5', __('Scripta, quick', 'lusoria')],
      ['scripta', 'Scripta'],
      ...['Ostia', 'Tabula'].map((name) => [`scripta ruleset=${name.toLowerCase()}`, `Scripta: ${name}`]),
    ],
  ],
  [
    'dark',
    __('Opponent', 'lusoria'),
    [
      ['human', __('A second visitor', 'lusoria')],
      ...opponents.map(({ id, name, level }) => [id, sprintf(__('%1$s, level %2$s', 'lusoria'), name, level)]),
      ...[...'0123456'].map((level) => [level, sprintf(__('Computer, level %s', 'lusoria'), level)]),
    ],
  ],
  [
    'ui',
    __('Show', 'lusoria'),
    [
      ['full', __('Every screen', 'lusoria')],
      ['game', __('The game and its panel', 'lusoria')],
      ['board', __('The board only', 'lusoria')],
    ],
  ],
];

/** @type {(id: number | undefined) => string | undefined} */
const useAddress = (id) =>
  wp.data.useSelect(
    (/** @type {any} */ select) =>
      id && select('core').getEntityRecord('postType', 'attachment', id, { context: 'view' })?.lusoria_address,
    [id],
  );

/** @param {string} address of an exhibit */
async function languagesIn(address) {
  const response = await fetch(address);
  const own = (await response.json()).languages ?? [];
  return distinctNames(own, languages).map((name, index) => [own[index].tag, name]);
}

/** The exhibit's languages, and then ours. @type {(attributes: Options) => string[][]} */
function useLanguages({ exhibit, lang }) {
  const address = useAddress(exhibit);
  const [own, setOwn] = useState([]);
  useEffect(() => {
    let isCurrent = true;
    setOwn([]);
    // The preview says what is wrong with an exhibit that cannot be read.
    if (address)
      languagesIn(address).then(
        (found) => isCurrent && setOwn(found),
        () => {},
      );
    return () => {
      isCurrent = false;
    };
  }, [address]);
  const all = [...own, ...Object.entries(languages), ...(lang ? [[lang, lang]] : [])];
  return all.filter(([tag], index) => all.findIndex(([other]) => other === tag) === index);
}

/** @type {(block: Block, name: 'exhibit' | 'picture', type: string, label: string) => unknown} */
function mediaField({ attributes, setAttributes }, name, type, label) {
  const address = useAddress(attributes[name]);
  const choose = (/** @type {{ open: () => void }} */ { open }) =>
    make(Button, { variant: 'secondary', onClick: open }, label);
  const onSelect = (/** @type {{ id: number }} */ { id }) => setAttributes({ [name]: id });
  const remove = make(
    Button,
    { variant: 'link', isDestructive: true, onClick: () => setAttributes({ [name]: undefined }) },
    sprintf(__('Remove %s', 'lusoria'), address?.split('/').pop() ?? ''),
  );
  return make(
    MediaUploadCheck,
    null,
    make(
      PanelRow,
      null,
      make(MediaUpload, { allowedTypes: [type], value: attributes[name], title: label, onSelect, render: choose }),
    ),
    attributes[name] && make(PanelRow, null, remove),
  );
}

/** @param {Block} block */
function Settings(block) {
  const { attributes, setAttributes } = block;
  const bound = (/** @type {Text | 'height'} */ name) => ({
    key: name,
    value: attributes[name] ?? '',
    onChange: (/** @type {string | number} */ value) => setAttributes({ [name]: value || undefined }),
  });
  /** @type {(typeof LISTS)[number]} */
  const languageList = ['lang', __('Language', 'lusoria'), useLanguages(attributes)];
  const lists = [...LISTS, languageList].map(([name, label, choices]) => {
    const field = bound(name);
    const options = [USUAL, ...choices].map(([value, label]) => ({ value, label }));
    // A block may hold rules that an earlier release offered.
    if (options.every(({ value }) => value !== field.value)) options.push({ value: field.value, label: field.value });
    return make(SelectControl, { ...field, label, options });
  });
  return make(
    InspectorControls,
    null,
    make(
      PanelBody,
      { title: __('Your exhibit', 'lusoria') },
      make('p', null, __('An exhibit holds your own games, board, texts and languages.', 'lusoria')),
      make(
        'p',
        null,
        make(ExternalLink, { href: `${lusoriaPlugin.site}embed.html` }, __('Make an exhibit', 'lusoria')),
      ),
      mediaField(block, 'exhibit', EXHIBIT, __('Choose an exhibit', 'lusoria')),
    ),
    make(
      PanelBody,
      { title: __('Options', 'lusoria') },
      lists,
      make(TextControl, { ...bound('heading'), label: __('Your own title', 'lusoria') }),
      make(RangeControl, {
        ...bound('height'),
        label: __('Height in pixels', 'lusoria'),
        min: 320,
        max: 1200,
        step: 20,
      }),
      mediaField(block, 'picture', 'image', __('Choose a picture for the slab', 'lusoria')),
    ),
  );
}

/** The settings may be out of sight. @param {Block} block */
function Toolbar({ attributes, setAttributes }) {
  const render = (/** @type {{ open: () => void }} */ { open }) =>
    make(ToolbarButton, { onClick: open }, __('Exhibit', 'lusoria'));
  const onSelect = (/** @type {{ id: number }} */ { id }) => setAttributes({ exhibit: id });
  const picker = make(MediaUpload, { allowedTypes: [EXHIBIT], value: attributes.exhibit, onSelect, render });
  return make(BlockControls, { group: 'other' }, make(MediaUploadCheck, null, picker));
}

/** @param {Block} block */
function Preview({ attributes: { exhibit, picture, height, rules, dark, ui, lang, heading }, isSelected }) {
  const options = {
    exhibit: useAddress(exhibit),
    'board-image': useAddress(picture),
    rules,
    dark,
    ui,
    lang,
    heading,
    storage: 'none',
  };
  const wanted = `${lusoriaPlugin.site}index.html?${new URLSearchParams(Object.entries(options).flatMap(([name, value]) => (value ? [[name, value]] : [])))}`;
  const [src, setSrc] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setSrc(wanted), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  // The first click selects the block, and later ones play.
  const style = {
    display: 'block',
    width: '100%',
    height,
    maxHeight: '90vh',
    border: 0,
    pointerEvents: isSelected ? 'auto' : 'none',
  };
  return make('iframe', { key: src, src, style, title: 'Tabula Lusoria' });
}

wp.blocks.registerBlockType('lusoria/game', {
  edit: (/** @type {Block} */ block) =>
    make('div', useBlockProps(), make(Toolbar, block), make(Settings, block), make(Preview, block)),
  save: () => null,
});
