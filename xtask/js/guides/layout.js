// The markup around a guide, and the page that lists them all.

import { posix } from 'node:path';
import { escaped } from '../site/markup.js';
import { PICTURES } from '../site/pictures.js';
import { htmlOf, pictureHtml } from './markdown.js';

/** @typedef {import('./markdown.js').Page} Page */

/**
 * @typedef {object} Surroundings
 * @property {Page[]} guides
 * @property {Page[]} reference
 * @property {import('./markdown.js').Targets} targets
 * @property {string} head the markup that brings the styles and the icon
 * @property {string} [note] for a copy that has no other pages beside it
 */

/** Pages of the site, named as if they lay in the checkout. */
export const GAME = 'docs/index.html';
export const INDEX = 'docs/guides/index.html';
export const EXAMPLE = 'docs/guides/example.html';

/** @type {Record<string, { picture: string, summary: string }>} in the order in which the guides are listed */
export const CARDS = {
  'docs/guides/players.md': {
    picture: 'players-map',
    summary: 'Play the computer or a friend, learn to win, and travel the roads to Rome.',
  },
  'docs/guides/rules.md': {
    picture: 'rules-road',
    summary: 'How both games are played, with a diagram for each rule that people dispute.',
  },
  'docs/guides/teachers.md': {
    picture: 'teachers-code',
    summary: 'Run a lesson, collect the results, and hold a tournament.',
  },
  'docs/guides/museums.md': {
    picture: 'museums-form',
    summary: 'Put the games on your website or in your gallery, with your own board and words.',
  },
};

/**
 * @param {Surroundings} around
 * @param {string} path
 * @param {string} words
 */
function link({ targets }, path, words) {
  const address = targets.addressOf(path);
  return address ? `<a href="${escaped(address)}">${escaped(words)}</a>` : '';
}

/** @param {string[]} items */
const list = (items) => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;

/**
 * @param {Surroundings} around
 * @param {Page[]} pages
 */
const listOfPages = (around, pages) => list(pages.map(({ path, title }) => link(around, path, title)));

/**
 * @param {Surroundings} around
 * @param {string} title
 * @param {string} body
 */
const wholePage = (around, title, body) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="theme-color" content="#7d2418" />
<title>${escaped(title)} · Tabula Lusoria</title>
${around.head}
</head>
<body>
<header>
<span class="product" translate="no">TABVLA LVSORIA</span>
<nav aria-label="Site">${link(around, INDEX, 'Guides')}${link(around, GAME, 'Play')}</nav>
</header>
${body}
</body>
</html>
`;

/** @param {Page} page */
function contents({ headings }) {
  const sections = headings.filter(({ depth }) => depth === 2);
  if (sections.length < 2) return '';
  const links = sections.map(({ anchor, text }) => `<a href="#${anchor}">${escaped(text)}</a>`);
  return `<nav class="contents" aria-label="On this page"><div><p>On this page</p>${list(links)}</div></nav>`;
}

/** @param {Surroundings} around */
function otherPages(around) {
  if (!around.targets.addressOf(INDEX)) return '';
  return `<footer><nav aria-label="Other pages">
<div><h2>Guides</h2>${listOfPages(around, around.guides)}</div>
<div><h2>Reference</h2>${listOfPages(around, around.reference)}</div>
</nav></footer>`;
}

/**
 * @param {Page} page
 * @param {Surroundings} around
 */
export function guidePage(page, around) {
  const { tokens, headings } = page;
  const firstSection = headings.find(({ depth }) => depth === 2);
  const split = firstSection ? tokens.indexOf(firstSection.token) : tokens.length;
  const note = around.note ? `<p class="note">${escaped(around.note)}</p>` : '';
  const body = `<main class="guide" data-page="${posix.basename(page.path, '.md')}">
<div class="opening">${htmlOf(page, tokens.slice(0, split), around.targets)}${note}</div>
${contents(page)}
<div class="sections">${htmlOf(page, tokens.slice(split), around.targets)}</div>
</main>
${otherPages(around)}`;
  return wholePage(around, page.title, body);
}

/**
 * @param {Page} page
 * @param {Surroundings} around
 */
function card({ path, title }, around) {
  const heading = `<h2>${link(around, path, title)}</h2>`;
  if (!CARDS[path]) return heading;
  const { picture, summary } = CARDS[path];
  return `${pictureHtml(around.targets.pictureOf(`${PICTURES}/${picture}.webp`), '')}${heading}<p>${summary}</p>`;
}

/** @param {Surroundings} around */
export function indexPage(around) {
  const body = `<main class="index">
<h1>Guides</h1>
<p>Tabula Lusoria is two Roman board games for the browser. These guides show how to play them, teach with them and exhibit them.</p>
<div class="cards">${list(around.guides.map((page) => card(page, around)))}</div>
<h2>A live example</h2>
<p>See ${link(around, EXAMPLE, 'a game inside a museum’s web page')}, with the lines that put it there.</p>
<h2>Reference</h2>
<p>These pages have the exact details, mostly for programmers.</p>
${listOfPages(around, around.reference)}
</main>`;
  return wholePage(around, 'Guides', body);
}
