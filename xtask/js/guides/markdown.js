// Reads a page of the docs as GitHub does, and turns it into HTML.

import { posix } from 'node:path';
import GithubSlugger from 'github-slugger';
import { Marked, Renderer } from 'marked';
import { escaped } from '../site/markup.js';
import { readText } from '../site/read-text.js';

/** @typedef {import('marked').Token} Token */
/** @typedef {Awaited<ReturnType<typeof readPage>>} Page */
/** @typedef {{ src: string, width: number, height: number }} Picture */

/**
 * @typedef {object} Targets what becomes of a page's links and pictures, by their paths in the checkout
 * @property {(path: string) => string | undefined} addressOf gives nothing for a file that is not published
 * @property {(path: string) => string | undefined} [whereaboutsOf] says in words where a page with no address is
 * @property {(name: string) => string | undefined} downloadOf gives the address of a built file that can be had from here
 * @property {(path: string) => Picture | undefined} pictureOf
 */

/** A cell that is longer does not fit beside two others on a phone. */
const LONG_CELL = 40;

/** @param {string} href */
export const isOutside = (href) => /^[a-z]+:/i.test(href);

/**
 * Where a link on the page at `from` leads.
 * @param {string} from
 * @param {string} href
 */
export function targetOf(from, href) {
  const [file, anchor = ''] = href.split('#').map(decodeURIComponent);
  return { path: file ? posix.join(posix.dirname(from), file) : from, anchor };
}

/**
 * @param {Token[]} tokens
 * @returns {string}
 */
export function plainText(tokens) {
  const textOf = (/** @type {import('marked').Tokens.Generic} */ token) =>
    token.tokens ? plainText(token.tokens) : (token.text ?? '');
  return tokens.map(textOf).join('');
}

/** `tokens` are its outermost parts, and `all` those inside them too. @param {string} path */
export async function readPage(path) {
  const marked = new Marked();
  const tokens = marked.lexer(await readText(path));
  /** @type {Token[]} */
  const all = [];
  void marked.walkTokens(tokens, (token) => void all.push(token));
  const slugger = new GithubSlugger();
  const headings = all.flatMap((token) => {
    if (token.type !== 'heading') return [];
    const text = plainText([token]);
    return [{ token, text, depth: token.depth, anchor: slugger.slug(text) }];
  });
  return { path, tokens, all, headings, title: headings[0]?.text ?? path };
}

/**
 * @param {Picture | undefined} picture
 * @param {string} description
 */
export function pictureHtml(picture, description) {
  if (!picture) return '';
  return `<img src="${picture.src}" alt="${escaped(description)}" width="${picture.width}" height="${picture.height}" />`;
}

/**
 * On a phone, a table of sentences is shown row by row, and each cell then needs its column's name.
 * @this {Renderer}
 * @param {import('marked').Tokens.Table} table
 */
function tableHtml(table) {
  const names = table.header.map(({ tokens }) => escaped(plainText(tokens)));
  const hasSentences = table.rows.flat().some(({ tokens }) => plainText(tokens).length > LONG_CELL);
  let cell = 0;
  const html = Renderer.prototype.table
    .call(this, table)
    .replace(/<td\b/g, () => `<td data-column="${names[cell++ % names.length]}"`)
    .replace(/<th\b([^>]*)><\/th>/g, '<td$1></td>');
  const layout = hasSentences ? `sentences columns-${names.length}` : 'figures';
  return `<div class="table ${layout}" tabindex="0">${html}</div>\n`;
}

/**
 * @param {Page} page
 * @param {Token[]} tokens some of that page's
 * @param {Targets} targets
 */
export function htmlOf(page, tokens, { addressOf, whereaboutsOf, downloadOf, pictureOf }) {
  /** @param {string} href */
  function published(href) {
    if (isOutside(href) || href.startsWith('#')) return href;
    const { path, anchor } = targetOf(page.path, href);
    const address = addressOf(path);
    return address && anchor ? `${address}#${anchor}` : address;
  }

  /** @type {import('marked').RendererObject} */
  const renderer = {
    heading(token) {
      const anchor = page.headings.find((heading) => heading.token === token)?.anchor;
      return `<h${token.depth} id="${anchor}">${this.parser.parseInline(token.tokens)}</h${token.depth}>\n`;
    },
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      const address = published(href);
      if (address) return `<a href="${escaped(address)}">${words}</a>`;
      const whereabouts = whereaboutsOf?.(targetOf(page.path, href).path);
      return whereabouts ? `${words} (${escaped(whereabouts)})` : words;
    },
    // The Markdown only names a built file, since a link to one would be dead in the repository.
    codespan({ text }) {
      const name = `<code>${escaped(text)}</code>`;
      const address = downloadOf(text);
      return address ? `<a href="${escaped(address)}" download>${name}</a>` : name;
    },
    image({ href, tokens }) {
      return pictureHtml(pictureOf(targetOf(page.path, href).path), plainText(tokens));
    },
    paragraph({ tokens }) {
      const isPictures = tokens.every(({ type, raw }) => type === 'image' || !raw.trim());
      return `<p${isPictures ? ' class="pictures"' : ''}>${this.parser.parseInline(tokens)}</p>\n`;
    },
    code: ({ text }) => `<pre tabindex="0"><code>${escaped(text)}</code></pre>\n`,
    table: tableHtml,
  };
  return new Marked({ renderer }).parser(tokens);
}
