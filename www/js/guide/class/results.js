// The class table on the teacher's device.

import { button, labelled, make } from '../../dom.js';
import { printSheets, sheet } from '../teachers/printer.js';
import { teacherPage } from '../teachers/frame.js';
import { carefulButton, onEnter, row, signButton, table } from '../widgets.js';
import { csv } from './csv.js';
import { keptJson, readResult } from './links.js';

/** @typedef {import('../index.js').Guide} Guide */
/** @typedef {import('./links.js').Result & { date: string }} Entry */

const HEADINGS = [
  'results-pupil',
  'results-set',
  'class-done',
  'results-tasks',
  'class-tries',
  'class-hints',
  'results-date',
];

/** Read afresh each time, since a camera opens each card in a new tab. @type {(guide: Guide) => Entry[]} */
const entriesOf = ({ player }) =>
  [keptJson(player, 'results') ?? []].flat().filter((entry) => typeof entry?.nickname === 'string');

/** @type {(guide: Guide, entries: Entry[]) => void} */
const keep = ({ player }, entries) => player.keep('results', JSON.stringify(entries));

/** @param {Entry} entry */
const cellsOf = ({ nickname, title, done, tasks, tries, hints, date }) => [
  nickname,
  title,
  done,
  tasks,
  tries,
  hints,
  date,
];

/** @type {(guide: Guide, address: string) => () => HTMLElement} gives what to say of it */
function add(guide, address) {
  try {
    const result = readResult(address);
    const date = new Date().toLocaleDateString('sv');
    const entries = [...entriesOf(guide).filter(({ pupil }) => pupil !== result.pupil), { ...result, date }];
    keep(
      guide,
      entries.sort((a, b) => a.title.localeCompare(b.title) || a.nickname.localeCompare(b.nickname)),
    );
    return () => make('p.callout', { role: 'status' }, guide.text('results-added', { name: result.nickname }));
  } catch (error) {
    return () => make('p.problem', { role: 'alert' }, guide.text(/** @type {Error} */ (error).message));
  }
}

/** @type {(guide: Guide, address?: string) => void} */
export function showResults(guide, address) {
  const news = address === undefined ? undefined : add(guide, address);
  guide.show(() => resultsPage(guide, news?.()));
}

/** @type {(guide: Guide, news?: HTMLElement) => HTMLElement} */
function resultsPage(guide, news) {
  const { text, host } = guide;
  const [entries, headings] = [entriesOf(guide), HEADINGS.map((id) => text(id))];
  /** @param {(entry: Entry) => boolean} isKept */
  const retain = (isKept) => {
    keep(guide, entriesOf(guide).filter(isKept));
    showResults(guide);
  };
  const line = (/** @type {Entry} */ { nickname, pupil, done, tasks, tries, hints }) => [
    nickname,
    text('task-number', { number: done, count: tasks }),
    String(tries),
    String(hints),
    signButton('×', text('results-remove', { name: nickname }), () => retain((entry) => entry.pupil !== pupil)),
  ];
  const ofSet = (/** @type {string} */ set) =>
    table(
      [...['results-pupil', 'class-done', 'class-tries', 'class-hints'].map((id) => text(id)), undefined],
      entries.filter(({ title }) => title === set).map(line),
      set,
    );
  /** @type {HTMLInputElement} */
  const field = make('input', { autocomplete: 'off' });
  onEnter(field, () => showResults(guide, field.value));
  const print = () =>
    printSheets(guide, [
      sheet(
        text('teachers-results'),
        table(
          headings,
          entriesOf(guide).map((entry) => cellsOf(entry).map(String)),
        ),
      ),
    ]);
  return teacherPage(
    guide,
    text('teachers-results'),
    news,
    entries.length
      ? [...new Set(entries.map(({ title }) => title))].map(ofSet)
      : make('p.empty', {}, text('results-empty')),
    entries.length > 0 &&
      row(
        button(text('print-button'), print),
        button(text('results-export'), () =>
          host.download('class', 'csv', csv([headings, ...entriesOf(guide).map(cellsOf)])),
        ),
        carefulButton(text('results-clear'), text('results-clear-sure'), () => retain(() => false)),
      ),
    make('p.hint', {}, text('results-intro')),
    make(
      'div.rename.stack',
      {},
      labelled(text('results-paste'), field),
      button(text('results-add'), () => showResults(guide, field.value)),
    ),
  );
}
