// The pages of the docs, their fenced blocks, and the files that they may name.

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readPage } from '../../../xtask/js/guides/markdown.js';

const listed = execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard'], { encoding: 'utf8' });

/** The repository's files. Unlike the disk's, they hold nothing built, and letter case always counts. */
export const FILES = listed.split('\n').filter((path) => existsSync(path));

export const PAGES = await Promise.all(FILES.filter((path) => /^(docs\/.*|[A-Z]+)\.md$/.test(path)).map(readPage));

export const tokensOf = (page, type) => page.all.filter((token) => token.type === type);

/** `kind` is all that follows the opening fence. A command's `output` is no block of its own. */
export function blocksOf(page) {
  const parts = page.all.filter(({ type }) => type === 'code' || type === 'heading');
  const isOutput = (index) => parts[index]?.lang === 'text' && parts[index - 1]?.lang === 'sh';
  return parts.flatMap(({ type, lang, text }, index) => {
    if (type === 'heading' || isOutput(index)) return [];
    const output = isOutput(index + 1) ? parts[index + 1].text : undefined;
    return [
      { kind: lang ?? '', text, output, title: `${page.path}, part ${index}: ${text.split('\n')[0].slice(0, 80)}` },
    ];
  });
}

export const BLOCKS = PAGES.flatMap(blocksOf);

export const blocksOfKind = (kind) => BLOCKS.filter((block) => block.kind === kind);
