// What the build must not assume of a checkout, or of the server that has its tools.

import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { zipSync } from 'fflate';
import { FROM_TRUNK, NETS, writeAll } from '../../xtask/js/site/assemble.js';
import { expect, test } from './support/game.js';

const BUILD_WITHOUT_ZIPS = `
  import { guideFiles } from './xtask/js/guides/publish.js';
  import { assemble, writeAll } from './xtask/js/site/assemble.js';
  import { DOWNLOADS } from './xtask/js/site/downloads.js';
  await assemble('site');
  await writeAll('site', await guideFiles(DOWNLOADS));
`;

const run = promisify(execFile);
const sha256 = (contents) => createHash('sha256').update(contents).digest('hex');
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
const sums = (folder) =>
  Object.fromEntries(filesIn(folder).map((name) => [name, sha256(readFileSync(join(folder, name)))]));

test('a checkout with CRLF line ends builds the same site', async () => {
  const cwd = test.info().outputPath();
  for (const path of ['www', 'docs', 'xtask/js', 'package.json', FROM_TRUNK, NETS, 'LICENSES'])
    cpSync(path, join(cwd, path), { recursive: true });
  for (const path of filesIn(cwd).filter((name) => !/\.(wasm|bin|webp|jpg)$/.test(name)))
    writeFileSync(join(cwd, path), readFileSync(join(cwd, path), 'utf8').replace(/\r?\n/g, '\r\n'));
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  await run('node', ['--input-type=module', '--eval', BUILD_WITHOUT_ZIPS], { cwd });
  const unzipped = Object.entries(sums('dist/site')).filter(([name]) => !name.endsWith('.zip'));
  expect(sums(join(cwd, 'site'))).toEqual(Object.fromEntries(unzipped));
});

test('a tool is downloaded only with its published checksum, and a refusal is final', async ({ serve }) => {
  const [folder, bin] = ['releases', 'bin'].map((name) => test.info().outputPath(name));
  await writeAll(folder, { 'tool-1/tool': 'from tar', 'tool.zip': zipSync({ tool: Buffer.from('from zip') }) });
  await run('tar', ['-czf', 'tool.tgz', 'tool-1'], { cwd: folder });
  await writeAll(folder, {
    'tgz.sum': `${sha256(readFileSync(join(folder, 'tool.tgz')))}  release/tool.tgz\n`,
    'zip.sum': `${sha256(readFileSync(join(folder, 'tool.zip')))}\n`,
  });
  const server = await serve({ folder });
  const download = (archive, checksum) =>
    run('node', ['xtask/js/download-tool.js', server.address + archive, server.address + checksum, 'tool', bin]);

  await expect(download('tool.tgz', 'absent.sum')).rejects.toThrow('answered 404');
  expect(server.asked).toHaveLength(1);
  await expect(download('tool.tgz', 'zip.sum')).rejects.toThrow('published checksum');
  expect(existsSync(bin)).toBe(false);
  await download('tool.tgz', 'tgz.sum');
  expect(sums(bin)).toEqual({ tool: sha256('from tar') });
  await download('tool.zip', 'zip.sum');
  expect(sums(bin)).toEqual({ tool: sha256('from zip') });
  server.close();
  await expect(download('tool.zip', 'zip.sum')).rejects.toThrow('ECONNREFUSED');
});
