// The language files.

import { readFileSync, readdirSync } from 'node:fs';
import { FluentResource } from '@fluent/bundle';
import { expect, test } from 'vitest';
import { messagesOf } from '../../xtask/js/site/texts.js';
import { ADVICE, DAILY, LESSONS, MORE_PUZZLES, PUZZLES } from '../browser/support/tasks.js';

const sourceOf = (language) => readFileSync(`www/texts/${language}.ftl`, 'utf8');
const ENGLISH = [...messagesOf(sourceOf('en'))].filter(([, { part }]) => part !== 'build');

/** Any message about a player may choose by `$who`. */
const valuesIn = (text) => [...new Set(text.match(/\$(?!who)[\w-]+/g))].sort();

for (const language of readdirSync('www/texts')
  .map((name) => name.replace('.ftl', ''))
  .filter((tag) => tag !== 'en')) {
  test(`${language} has every message, with the same values and lists`, () => {
    const own = messagesOf(sourceOf(language));
    expect(new FluentResource(sourceOf(language)).body.map(({ id }) => id)).toEqual(ENGLISH.map(([id]) => id));
    const outline = (id, text) => [
      id,
      valuesIn(text),
      /^(history|plan|compare)-/.test(id) && !text.includes('->') ? text.trim().split('\n').length : 0,
    ];
    expect(ENGLISH.map(([id]) => outline(id, own.get(id).text))).toEqual(
      ENGLISH.map(([id, { text }]) => outline(id, text)),
    );
  });
}

test('English has every message that the scripts, the lessons and the coach name', () => {
  const code = (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.(js|tsx?|rs)$/.test(name))
      .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
      .join();
  const named = [
    ...[
      ...code('www').matchAll(/(?<!exhibit\??\.)\b(?:text|new Refusal|refuseAs)\('([\w-]+)'/g),
      ...code('src/teach').matchAll(/"((?:why|miss|fault|advice|moment|turning|lost|well|try|demand)-[\w-]+)"/g),
    ].map(([, id]) => id),
    ...[...PUZZLES, ...MORE_PUZZLES, ...DAILY].flatMap(({ themes }) =>
      themes.flatMap((name) => [`theme-${name}`, `theme-${name}-idea`]),
    ),
    ...ADVICE.flatMap(({ name }) => {
      const [game, , idea] = name.split('-');
      return ['title', 'idea', 'done'].map((part) => `advice-${game}-${idea}-${part}`);
    }),
    ...LESSONS.flatMap(({ name, answer }) =>
      (answer ? ['title', 'idea', 'task', 'done'] : ['title', 'idea']).map((part) => `lesson-${name}-${part}`),
    ),
  ];
  expect(named.length).toBeGreaterThan(200);
  expect(named.filter((id) => !ENGLISH.some(([known]) => known === id))).toEqual([]);
});

test('the main script names only messages of the first part', () => {
  const isLoadedLater = (path) => /dialogs\/(help|index|sharing)\.tsx$/.test(path);
  const paths = ['element', 'features/home', 'features/play', 'features/kiosk'].flatMap((folder) =>
    readdirSync(`www/${folder}`, { recursive: true }).map((name) => `www/${folder}/${name}`.replaceAll('\\', '/')),
  );
  const code = paths.filter((path) => /\.tsx?$/.test(path) && !isLoadedLater(path)).map((path) => readFileSync(path));
  const named = new Set([...code.join().matchAll(/\b(?:text\(|message\(|label: )'([\w-]+)'/g)].map(([, id]) => id));
  expect(named.size).toBeGreaterThan(50);
  expect(ENGLISH.filter(([id, { part }]) => named.has(id) && part !== 'play').map(([id]) => id)).toEqual([]);
});
