// Measures a school year in Chromium: its size, and a card's time beside that in an empty table. Run by `cargo xtask bench`.

import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/support/chromium.js';
import { serveSite } from '../browser/support/server.js';

const CLASSES = ['5a', '5b', '6a', '6b', '7a', '7b'];
const WEEKS = 40;
const CODES = Array.from({ length: 12 }, (_, index) => `L${index + 1}`);
const GIVEN_NAMES = 'Alexandra Benjamin Charlotte Dimitrios Elisabeth Friedrich Giovanna Henriette Isabella Johannes';
const PUPILS = GIVEN_NAMES.split(' ').flatMap((name) =>
  ['Albrecht', 'Bergmann', 'Castillo'].map((last) => `${name} ${last}`),
);
const SCANS = 25;

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
const median = (values) => Number(values.sort((a, b) => a - b)[values.length >> 1].toFixed(1));
const button = (page, name) =>
  page.getByRole('button', { name }).filter({ visible: true }).first().dispatchEvent('click');
const storedCharacters = (page) => page.evaluate(() => Object.entries(localStorage).flat().join('').length);
let cards = 0;

/** See docs/reference/formats.md. Each pupil works alone and signs with the whole name, which takes the most room. */
function cardFor(link, nickname) {
  const [, id, day, , title] = JSON.parse(Buffer.from(link.split('#c=')[1], 'base64url'));
  const values = [
    2,
    String(4e9 + cards++),
    nickname,
    title,
    id,
    day,
    140,
    CODES.join(' '),
    'aahatsaahaaw157',
    19,
    3,
    '',
  ];
  return `#r=${Buffer.from(JSON.stringify(values)).toString('base64url')}`;
}

/** Each gives the time up to the frame that shows the card. The first is as from the device's own camera app. */
const WAYS = {
  'as a link': (game, text) => game.openLink(text),
  'in the list of classes': async ({ shadowRoot }, text) => {
    const field = shadowRoot.querySelector('.collector input');
    field.value = text;
    field.dispatchEvent(new Event('input'));
    await Promise.resolve();
    shadowRoot.querySelector('.collector .rename button').click();
  },
};

async function scan(page, links, way = WAYS['as a link']) {
  const take = await page.evaluateHandle(`[${way}]`);
  const timed = async ([[act], text]) => {
    const game = document.querySelector('lusoria-game');
    const news = () => game.shadowRoot.querySelector('.news')?.textContent;
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const earlier = news();
    await frame();
    const started = performance.now();
    await act(game, text);
    do await frame();
    while (news() === earlier);
    return performance.now() - started;
  };
  return page.evaluate(timed, [take, links]);
}

async function openDoor(page, name) {
  await page.locator('[data-section=home]').dispatchEvent('click');
  await button(page, 'For teachers');
  await button(page, name);
}

async function openSchool(titles) {
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, serviceWorkers: 'block' });
  await page.goto(site.address);
  await button(page, 'For teachers');
  await button(page, 'Classes and results');
  for (const title of titles) {
    await page.getByLabel('A new class').fill(title);
    await button(page, 'Add the class');
    await page.getByLabel('The pupils’ names').fill(PUPILS.join('\n'));
    await button(page, 'Add 30 names');
    await button(page, '‹ Classes and results');
  }
  return page;
}

/** Gives each class's link. The planner starts with twelve lessons. */
async function giveWeek(page, titles, week) {
  await openDoor(page, 'Set tasks');
  await page.getByLabel('A name for').fill(`Week ${week}: captures and traps`);
  const links = [];
  for (const title of titles) {
    await button(page, title);
    await page.getByRole('heading', { name: `${title} · ` }).waitFor();
    links.push(await page.getByLabel('Link', { exact: true }).inputValue());
  }
  return links;
}

const full = await openSchool(CLASSES);
for (let week = 1; week <= WEEKS; week++) {
  const links = await giveWeek(full, CLASSES, week);
  await scan(full, links.flatMap((link) => PUPILS.map((name) => cardFor(link, name))).join(' '));
}
console.log(
  `characters stored for ${cards} cards in ${WEEKS * CLASSES.length} assignments`,
  await storedCharacters(full),
);

const empty = await openSchool(CLASSES.slice(0, 1));
for (const [index, [name, way]] of Object.entries(WAYS).entries()) {
  const tables = [];
  for (const page of [empty, full]) {
    const [link] = await giveWeek(page, CLASSES.slice(0, 1), WEEKS + 1 + index);
    await openDoor(page, 'Classes and results');
    await page.locator('.collector').waitFor();
    tables.push({ page, link, times: [] });
  }
  for (const pupil of PUPILS.slice(0, SCANS)) {
    for (const { page, link, times } of tables) times.push(await scan(page, cardFor(link, pupil), way));
  }
  console.log(`ms for a card ${name}`, { empty: median(tables[0].times), 'after a year': median(tables[1].times) });
}

await full.locator('[data-section=home]').dispatchEvent('click');
await button(full, 'For teachers');
const opening = {};
for (const name of ['Classes and results', '5a']) {
  opening[name] = await full.getByRole('button', { name }).evaluate(async (door) => {
    const started = performance.now();
    door.click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return Math.round(performance.now() - started);
  });
}
console.log('ms to open a page after a year', opening);

await browser.close();
site.close();
