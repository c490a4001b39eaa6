// No text is cut off or broken, on any screen and in any language.

import { readdirSync } from 'node:fs';
import { BY_HAND, ONE_TO_WIN, TWO_PEOPLE, TWO_PRISONERS, expect, test } from './support/game.js';
import { brokenTexts } from './support/screens.js';
import { LONG_NAME, tour, tourOfTheGuide } from './support/tours.js';

const LANGUAGES = readdirSync('www/texts').map((name) => name.replace('.ftl', ''));
const PHONES = [
  [320, 568],
  [568, 320],
];

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Runs in the page, since a call for each language would take twice as long. */
async function brokenInEach(languages) {
  const element = document.querySelector('lusoria-game');
  const root = element.shadowRoot;
  const found = [];
  for (const language of languages) {
    element.setAttribute('lang', language);
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (!root.querySelector(`.app[lang=${language}]`));
    for (const details of root.querySelectorAll('details')) details.open = true;
    found.push(...window.brokenTexts(element).map((fault) => `${language}: ${fault}`));
  }
  return found;
}

test.beforeEach(({ page }) => page.addInitScript(`window.brokenTexts = ${brokenTexts}`));

/** Gives a check of the screen that goes through the languages, and ends in English. */
const inEveryLanguage = (game) => async (screen) => {
  const languages = [...LANGUAGES.filter((tag) => tag !== 'en'), 'en'];
  expect.soft(await game.page.evaluate(brokenInEach, languages), screen).toEqual([]);
};

for (const [width, height] of [...PHONES, [1024, 768]]) {
  test(`the words of the game fit ${width}x${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    await tour(game, inEveryLanguage(game));
  });
}

test('nothing is lost with the wider spacing of text that WCAG allows a reader', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open();
  const spacing =
    '* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }';
  await game.element.evaluate(
    ({ shadowRoot }, textContent) => shadowRoot.append(Object.assign(document.createElement('style'), { textContent })),
    spacing,
  );
  await tour(game, async (screen) => {
    const found = await game.element.evaluate(brokenTexts);
    expect
      .soft(
        found.filter((each) => each.includes('cut off')),
        screen,
      )
      .toEqual([]);
  });
});

for (const [width, height] of [PHONES[0], [360, 640], [640, 360]]) {
  test(`the words of the guide fit ${width}x${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    await tourOfTheGuide(game, inEveryLanguage(game));
  });
}

/** A kiosk tells the aim of each game once. */
async function dismissAim({ page }) {
  for (const button of await page.locator('.welcome .strong').all()) await button.click();
}

for (const [width, height, kiosk] of [...PHONES, [390, 844], [1024, 768, 600], [768, 1024, 600], [1920, 1080, 600]]) {
  test(`a match with long names fits ${width}x${height}${kiosk ? ' in a kiosk' : ''}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open({ ...TWO_PEOPLE, kiosk: kiosk ?? 'off' }, BY_HAND);
    const check = inEveryLanguage(game);
    await check('first screen');
    const players = `Match: to=5 double=on\nLight: ${LONG_NAME}\nDark: Marcus Aurelius Antoninus Augustus Verus`;
    for (const seating of ['Side by side', 'Face to face']) {
      await game.call('load', `Rules: latrunculi limit=28 at-limit=count\n${players}`);
      await dismissAim(game);
      await game.fromMenu('Settings');
      await page.getByRole('radio', { name: seating }).check();
      await page.keyboard.press('Escape');
      await check(`${seating}, Latrunculi`);
      await expect(
        page
          .getByText(/^Score 0/)
          .filter({ visible: true })
          .first(),
      ).toBeVisible();
      await game.call('load', `Rules: scripta\n${players}`);
      await dismissAim(game);
      await check(`${seating}, Scripta`);
      if (!kiosk) {
        await game.fromMenu('Give up');
        await check('resigning');
        await page.keyboard.press('Escape');
      }
      await game.call('load', `Rules: ${ONE_TO_WIN.rules}\nPosition: ${ONE_TO_WIN.position}\n${players}\nd1-d3`);
      await check(`${seating}, result`);
    }
  });
}

for (const [width, height] of PHONES) {
  test(`the words of the scholars’ rulesets fit ${width}x${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open(TWO_PEOPLE);
    const check = inEveryLanguage(game);
    for (const start of [{ rules: 'latrunculi goal=6' }, { rules: 'latrunculi ruleset=bell' }, TWO_PRISONERS]) {
      await game.call('newGame', start);
      await check(start.rules);
    }
    await game.fromMenu('Change this position');
    await check('editor');
    await game.fromMenu('Home');
    await game.button('History').click();
    await game.button('The modern rules, side by side').click();
    await check('comparison');
  });
}
