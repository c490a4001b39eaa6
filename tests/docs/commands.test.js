// Runs the docs' `sh` blocks. blocks.test.js has the conventions.

import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { FILES, PAGES, blocksOf } from './support/pages.js';
import { LUSORIA, PROGRAMS } from './support/programs.js';

/** These run as they are. A program in neither list is not found, which fails the block. */
const PLAIN_TOOLS = ['cat', 'cp', 'cut', 'diff', 'grep', 'head', 'mkdir', 'mv', 'sed', 'sort', 'tail', 'tee', 'wc'];
const STOOD_IN_FOR = ['lusoria', 'cargo', 'npm', 'npx', 'node'];

const standIn = (name) => `${name}() { "$NODE" "$CHECKOUT/tests/docs/support/stand-in.js" ${name} "$@"; }`;
const PRELUDE = ['set -e -o pipefail', ...STOOD_IN_FOR.map(standIn)].join('\n');
const locate = (name) => execFileSync('bash', ['-c', `type -P ${name}`], { encoding: 'utf8' }).trim();
const BASH = locate('bash');

const scratch = mkdtempSync(join(tmpdir(), 'lusoria-docs-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const bin = join(scratch, 'bin');
mkdirSync(bin);
for (const name of PLAIN_TOOLS) symlinkSync(locate(name), join(bin, name));
symlinkSync(LUSORIA, join(bin, 'lusoria'));

/** Gives what the script prints, and how far it was run. */
async function run(script, folder) {
  for (const path of script.match(/[\w./-]+/g).filter((word) => FILES.includes(word))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    cpSync(path, join(folder, path));
  }
  const NOTES = join(folder, '.stand-in');
  rmSync(NOTES, { force: true });
  const env = {
    ...process.env,
    PATH: bin,
    WHOLE_PATH: process.env.PATH,
    NODE: process.execPath,
    CHECKOUT: resolve('.'),
    LUSORIA_PROGRAMS: PROGRAMS,
    NOTES,
  };
  const running = promisify(execFile)(BASH, ['-c', `${PRELUDE}\n${script}`], { cwd: folder, env });
  running.child.stdin.end();
  const { stdout } = await running.catch(({ stderr }) => Promise.reject(new Error(`${script}\n${stderr}`)));
  return { printed: stdout, notes: existsSync(NOTES) ? readFileSync(NOTES, 'utf8') : '' };
}

function comparable(text, isTiny) {
  const masked = isTiny ? text.replace(/[+-]?\d[\d.,]*/g, '0').replace(/ +/g, ' ') : text.replace(/\bms=\d+/g, 'ms=0');
  return masked.replace(/ +$/gm, '').trim();
}

async function check({ text, output }, folder) {
  const { printed, notes } = await run(text, folder);
  if (output === undefined) return;
  expect(notes, 'output is shown for a command that is not run').not.toContain('checked');
  const [got, shown] = [printed, output].map((each) => comparable(each, notes.includes('tiny')));
  const pattern = shown.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/\s*…\s*/g, '[^]*');
  if (!new RegExp(`^${pattern}$`).test(got)) expect(got, text).toBe(shown);
}

/** Like a checkout in which something has been built. */
function newFolder() {
  const folder = mkdtempSync(join(scratch, 'page-'));
  mkdirSync(join(folder, 'target'));
  return folder;
}

for (const page of PAGES) {
  const blocks = blocksOf(page).filter(({ kind }) => kind === 'sh');
  if (blocks.length === 0) continue;
  test.concurrent(page.path, async () => {
    const folder = newFolder();
    for (const block of blocks) await check(block, folder);
  });
}

test.concurrent.each([
  { text: 'lusoria arena random random --gmaes 5000' },
  { text: 'lusoria replay tests/data/absent.txt' },
  { text: 'echo result | lusoria engine', output: 'draw' },
  { text: 'cargo xtask publish' },
  { text: 'cargo run --example simulate' },
  { text: 'npx vitest run absent' },
  { text: 'an-unknown-program' },
])('a fault is noticed in: $text', (block) => expect(check(block, newFolder())).rejects.toThrow());
