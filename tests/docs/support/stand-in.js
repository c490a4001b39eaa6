// Takes the place of a program in a command of the docs: `node stand-in.js PROGRAM WORDS…`.
// It runs the command, tiny if it is long. What would compile, test or download is only checked.

import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LUSORIA, PROGRAMS, XTASK } from './programs.js';

const { CHECKOUT, NOTES, WHOLE_PATH } = process.env;

const valueOf = (words, flag) => (words.includes(flag) ? words[words.indexOf(flag) + 1] : undefined);
const set = (words, flag, value) =>
  words.includes(flag) ? words.with(words.indexOf(flag) + 1, value) : [...words, flag, value];

/** A player of the arena, with almost no time to think. */
function hasty(word) {
  if (!/\b(level|opponent)=/.test(word)) return word.replace(/depth=\d/, 'depth=1');
  return `${word.replace(/ (nodes|ms)=\d+/g, '')} nodes=50`;
}

function withOnePuzzle([command, file]) {
  const [puzzle] = readFileSync(file, 'utf8').match(/^\w.*/m);
  writeFileSync('one-puzzle.txt', puzzle);
  return [command, 'one-puzzle.txt'];
}

/** A few games at low levels run as they are written, so that their figures are compared too. */
const isShortMatch = (words) =>
  words[0] === 'arena' &&
  Number(valueOf(words, '--games')) <= 20 &&
  !/level=[4-6]|nodes=|ms=|defender/.test(words.join());

/** For each long command or example, the words of a tiny run. */
const TINY = {
  arena: (words) => set(words.map(hasty), '--games', '2'),
  solve: (words) => set(set(words.map(hasty), '--games', '2'), '--rules', 'scripta pieces=1'),
  train: (words) => set(words, '--games', '1'),
  puzzles: (words) => set(set(words, words.includes('--count') ? '--count' : '--each', '1'), '--among', '1'),
  'rate-puzzles': withOnePuzzle,
  'prove-puzzles': withOnePuzzle,
  simulate: (words) => set(words, '--games', '1'),
};

const parseOnly = (words, program) => execFileSync(program, [...words, '--help']);
const takesNothing = (words) => assert.deepEqual(words, []);

/** Even their smallest run takes seconds, so only their arguments are checked. */
const TOO_LONG = {
  bench: parseOnly,
  advice: parseOnly,
  accuracy: parseOnly,
  reasons: parseOnly,
  matching: takesNothing,
  taps: takesNothing,
};

function run(name, program, words) {
  if (name in TOO_LONG) {
    appendFileSync(NOTES, 'checked\n');
    TOO_LONG[name](words, program);
    return;
  }
  const isLong = name in TINY && !words.includes('--help') && !isShortMatch(words);
  if (isLong) appendFileSync(NOTES, 'tiny\n');
  execFileSync(program, isLong ? TINY[name](words) : words, { stdio: 'inherit' });
}

/** Runs a tool in the checkout, where it may only read. */
const ask = (program, ...words) =>
  execFileSync(program, words, { cwd: CHECKOUT, env: { ...process.env, PATH: WHOLE_PATH }, encoding: 'utf8' });

/** The example or test that Cargo would take for these words. */
function cargoTarget(words, kind) {
  const { packages } = JSON.parse(ask('cargo', 'metadata', '--no-deps', '--offline', '--format-version', '1'));
  const { targets } = packages.find(({ name }) => name === (valueOf(words, '-p') ?? 'lusoria'));
  const name = valueOf(words, `--${kind}`);
  assert(
    targets.some((target) => target.name === name && target.kind.includes(kind)),
    `no ${kind} ${name}`,
  );
  return name;
}

function cargoRun(words) {
  const start = words.includes('--') ? words.indexOf('--') + 1 : words.indexOf('--example') + 2;
  const own = words.slice(start);
  if (!words.includes('--example')) {
    assert.equal(valueOf(words, '-p'), 'lusoria-cli');
    return run(own[0], LUSORIA, own);
  }
  const name = cargoTarget(words, 'example');
  return run(name, join(PROGRAMS, 'examples', name), own);
}

function assertNamesTests(filter) {
  const paths = ['tests', 'www'].flatMap((folder) =>
    readdirSync(join(CHECKOUT, folder), { recursive: true }).map((name) => `${folder}/${name}`),
  );
  assert(
    paths.some((path) => path.includes(filter.replaceAll('::', '/'))),
    `no tests match ${filter}`,
  );
}

function checkCargo(words) {
  const own = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
  ask('cargo', ...own, '--help');
  if (own.includes('--path')) assert(existsSync(join(CHECKOUT, valueOf(own, '--path'), 'Cargo.toml')));
  if (!own.includes('--test')) return;
  const filter = valueOf(own, cargoTarget(own, 'test'));
  if (filter) assertNamesTests(filter);
}

const { name: packageName, version } = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8'));

/** The commands that are only checked, by their first words. */
const CHECKS = {
  'cargo xtask': (words) => parseOnly(words.slice(1), XTASK),
  'cargo install': checkCargo,
  'cargo build': checkCargo,
  'cargo test': checkCargo,
  'npx vitest': ([, , filter = '']) => assertNamesTests(filter),
  'npx playwright': ([, , filter = '']) => assertNamesTests(filter),
  'npm install': ([, file]) => assert(file.endsWith(`${packageName}-${version}.tgz`), `${file} is not our package`),
  node: ([script]) => ask('node', '--check', script),
};

const [program, ...words] = process.argv.slice(2);
if (program === 'lusoria') {
  run(words[0], LUSORIA, words);
} else if (program === 'cargo' && words[0] === 'run') {
  cargoRun(words);
} else {
  const check = CHECKS[`${program} ${words[0]}`] ?? CHECKS[program];
  assert(check, `nothing says how to check \`${program} ${words[0]}\``);
  appendFileSync(NOTES, 'checked\n');
  check(words);
}
