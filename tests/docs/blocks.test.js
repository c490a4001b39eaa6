// Every fenced block of the docs is run or read. What follows its opening fence says how:
//
//   sh            Runs in Bash, in a temporary folder with copies of the files that it names. A page's blocks share one
//                 folder. support/stand-in.js says how long commands are made tiny, and which are only checked.
//   text          After `sh`, with no heading between: that command's output. `…` stands for anything. Times are not
//                 compared, nor is any number if the command was made tiny.
//                 Elsewhere: a record, or lines of rules texts, positions, moves, answers of `go` and `analyse`,
//                 `command => answer`, shortcodes, or lines of the files in www/tasks. Addresses of museum.example
//                 must open a game.
//   text sample   What our programs do not read: a drawing, a message, or a setting for another program.
//   json          Parses. An exhibit must also open.
//   js            Runs against the npm package: in Node if it imports only `lusoria/engine`, and otherwise in a page.
//                 That page has a game, and another in an iframe.
//   html          Is put in a page of museum.example, with the site under /games/ and /lusoria/, and an
//                 exhibit.json and a fort.json. Every game in it must become ready. If it has no game, it gets one.
//
// Any other block fails. tests/browser/docs.spec.js has the part that needs dist/.
// `npx vitest run tests/docs` runs the rest, with the programs in target/debug, or in LUSORIA_PROGRAMS if that is set.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BLOCKS, FILES, blocksOfKind } from './support/pages.js';
import { LUSORIA } from './support/programs.js';

const KINDS = ['sh', 'text', 'text sample', 'json', 'js', 'html'];
const RULESETS = [
  'latrunculi',
  'latrunculi dux=on',
  'piso',
  'seneca',
  'bell',
  'kowalski',
  'scripta',
  'ostia',
  'tabula',
];
const TASKS = FILES.filter((path) => path.startsWith('www/tasks/')).flatMap((path) =>
  readFileSync(path, 'utf8').split('\n'),
);

const lusoria = (words, input) => spawnSync(LUSORIA, words, { input, encoding: 'utf8' });
const answersTo = (commands) =>
  lusoria(['engine'], `${commands.join('\n')}\n`)
    .stdout.trimEnd()
    .split('\n');

const isRules = (line) => answersTo([`rules ${line}`])[0] === 'ok';

/** Under the usual rules of some ruleset. */
function isPosition(line) {
  const answers = answersTo(RULESETS.flatMap((rules) => [`rules ${rules}`, `position ${line}`]));
  return answers.some((answer, index) => index % 2 === 1 && answer === 'ok');
}

/** With no position given, a move can be read but not judged. */
const isMove = (line) => !/` is not a |no move has/.test(answersTo([`play ${line}`])[0]);

function isAnswer(line) {
  const [, lines] = /^(.*) \| nodes=\d+( \w+=\w+)*$/.exec(line) ?? [];
  const moves = lines
    ?.split('; ')
    .flatMap((each) => each.replace(/^([+-][\d.]+|(win|loss)-\d+|[\d.]+%) /, '').split(', '));
  return moves?.every(isMove);
}

function isShortcode(line) {
  const plugin = readFileSync('wordpress/lusoria.php', 'utf8');
  const isKnown = ([, name, value]) => plugin.includes(`'${name}'`) && (name !== 'rules' || isRules(value));
  return /^\[lusoria( \w+="[^"]*")*]$/.test(line) && [...line.matchAll(/(\w+)="([^"]*)"/g)].every(isKnown);
}

function checkTranscript(lines) {
  const pairs = lines.map((line) => line.split(/\s+=> /));
  const answers = answersTo(pairs.map(([command]) => command));
  expect(answers).toEqual(pairs.map(([, answer]) => (answer === 'error' ? expect.stringMatching(/^error: /) : answer)));
}

function checkNotation(text) {
  const lines = text.split('\n').filter((line) => line.trim() && !line.startsWith('#'));
  if (/^Rules:/m.test(text)) {
    expect(lusoria(['replay', '-'], text)).toMatchObject({ stderr: '', status: 0 });
  } else if (text.includes(' => ')) {
    checkTranscript(lines);
  } else {
    const isAccepted = (line) =>
      TASKS.includes(line) || [isShortcode, isRules, isPosition, isMove, isAnswer].some((is) => is(line));
    expect(
      lines.filter((line) => !isAccepted(line)),
      'no notation: mend it, or call the block `text sample`',
    ).toEqual([]);
  }
}

test('every block is of a kind that is tested', () => {
  expect(BLOCKS.filter(({ kind }) => !KINDS.includes(kind)).map(({ title }) => title)).toEqual([]);
});

test.each(['Rules: scripta\n1. a2-a3', 'scripta dux=on', '1:14 1:15 light', 'a2-', 'show => none', 'some words'])(
  'the faulty notation %j is noticed',
  (text) => expect(() => checkNotation(text)).toThrow(),
);

const notation = blocksOfKind('text').filter(({ text }) => !text.startsWith('https://museum.example/'));
for (const { title, text } of notation) test(title, () => checkNotation(text));

for (const { title, text } of blocksOfKind('json')) test(title, () => expect(() => JSON.parse(text)).not.toThrow());
