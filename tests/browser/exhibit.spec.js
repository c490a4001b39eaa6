// An exhibit, as a visitor and a host's page meet it.

import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import {
  BELL,
  SAMPLE,
  exhibit,
  misplaced,
  photograph,
  photographOfSquares,
  show,
  squareOf,
} from './support/exhibits.js';
import { Game, ONE_TO_WIN, expect, test } from './support/game.js';
import { brokenTexts, faintControls, misfits, violations } from './support/screens.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const TWO_GAMES = { games: [{ rules: BELL, texts: { en: { name: 'Soldiers' } } }, { rules: 'tabula pieces=4' }] };

test('version 1 opens whole', async ({ game, page }) => {
  await show(game, SAMPLE, 'lang="cy"');
  await expect(page.locator('.brand')).toHaveText('Gemau’r Gaer');
  await expect(page.locator('.masthead')).toHaveCSS('background-color', 'rgb(0, 60, 90)');
  await expect(page.locator('.home')).toContainText('Soldiers played here.');
  await expect(page.locator('.card').first()).toContainText(/^Milwyr.*Bwrdd o’r baddondy · © Amgueddfa/);
  await game.button('Dau chwaraewr', page.locator('.card').first()).click();
  await game.button('Chwarae').click();
  expect((await game.state()).rules).toBe(BELL);
  await expect.poll(() => misplaced(game, squareOf(7))).toEqual([]);
  await game.button('English').click();
  await game.button('Rules').click();
  await expect(game.dialog).toContainText('Trap a soldier between two.');
});

test('Home, New game, the lessons and a kiosk’s rest offer its games and no others', async ({ game, page }) => {
  await page.clock.install();
  await show(game, exhibit(TWO_GAMES), 'kiosk="600"');
  await expect(page.locator('.card h3')).toHaveText(['Soldiers', /Tabula/]);
  await game.button('Learn', page.locator('.card').first()).click();
  await expect(page.locator('.page section')).toHaveText([/^How to win/, /^Bell/]);
  await game.button('New game').click();
  await game.chooseLevel('1');
  await game.showMoreChoices();
  await expect(game.dialog.locator('[type=radio]:not([name=opponent], [name=face])')).toHaveCount(2);
  await expect(game.dialog.getByRole('combobox')).toHaveCount(3);
  await expect(game.dialog.getByRole('combobox', { name: /How strong|is played by/ })).toHaveCount(3);
  await game.dialog.getByRole('radio', { name: /Tabula/ }).check();
  await game.button('Start').click();
  expect((await game.state()).rules).toBe('scripta ruleset=tabula pieces=4');
  for (const rules of [BELL, 'scripta ruleset=tabula pieces=4']) {
    for (const seconds of [600, ...Array(20).fill(1)]) await page.clock.fastForward(1000 * seconds);
    await expect(game.button('Touch to play')).toBeVisible();
    expect((await game.state()).rules).toBe(rules);
    await game.button('Touch to play').click();
    await expect(page.locator('.card')).toHaveCount(2);
  }
});

test('a kiosk with rules of its own starts those from Home', async ({ game }) => {
  await game.open({ kiosk: 600, rules: 'latrunculi board=7x8' });
  await game.goHome();
  await game.button('Two players').click();
  expect((await game.state()).rules).toBe('latrunculi board=7x8');
});

test('a visitor is told the aim once, before the first move, and cannot resign or draw', async ({ game, page }) => {
  await game.open({ kiosk: 600 });
  await game.button('Play the computer', page.locator('.card').first()).click();
  await expect(page.locator('.welcome')).toContainText('The first to capture 3 wins');
  await expect(page.locator('.welcome').getByRole('img')).toBeVisible();
  await expect(game.button('Let’s play')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
  await game.button('More').click();
  await expect(game.button('Rules', game.dialog)).toBeVisible();
  await expect(page.getByRole('button', { name: /Give up|draw/ })).toHaveCount(0);
  await game.button('New game', game.dialog).click();
  await game.button('Start').click();
  await expect(game.dialog).toBeHidden();
  await expect(page.locator('.welcome')).toBeHidden();
});

test('a double tap on the aim places no piece', async ({ game, page }) => {
  await show(game, exhibit({ ui: 'game', dark: 'human', games: [{ rules: BELL }] }));
  const { x, y } = await game.centre('a7');
  await page.mouse.dblclick(x, y);
  await expect(page.locator('.welcome')).toBeHidden();
  await game.click('d4', 'e4');
  await game.moves().toEqual([expect.stringMatching(/d4.*e4/)]);
});

test('attributes and the page’s styles override it, and another takes its place', async ({ game, page }) => {
  await show(game, SAMPLE, 'rules="scripta pieces=2" heading="Ours" lang="de" style="--lusoria-primary: rgb(1, 2, 3)"');
  expect((await game.state()).rules).toBe('scripta pieces=2');
  await expect(page.locator('.masthead')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(page.locator('.masthead')).toContainText('Ours');
  await expect(page.locator('.app')).toHaveAttribute('lang', 'de');
  await game.element.evaluate((element) =>
    element.getAttributeNames().forEach((name) => element.removeAttribute(name)),
  );
  await expect(page.locator('.card h3')).toHaveText(['Ludus Latrunculorum', 'Duodecim Scripta']);
  await expect(page.locator('.masthead')).toHaveCSS('background-color', 'rgb(125, 36, 24)');
});

test('its texts stay text', async ({ game, page }) => {
  const markup = '</script><img src=x onerror=alert(1)>{ $x }';
  const texts = { en: { name: markup, caption: markup, rules: markup } };
  const languages = [{ tag: 'en', words: { 'aim-start': markup } }];
  await show(
    game,
    exhibit({
      ui: 'game',
      games: [{ rules: BELL, texts }],
      texts: { en: { heading: markup, introduction: markup } },
      languages,
    }),
  );
  await game.button(markup).click();
  await game.button('Rules').click();
  await expect(game.element.getByText(markup)).toHaveCount(5);
  await expect(page.locator('img')).toHaveCount(0);
});

test('a bad one is refused with its field', async ({ game, page }) => {
  const { photo } = JSON.parse(SAMPLE).games[0];
  const withPhoto = (change) => exhibit({ games: [{ rules: BELL, photo: { ...photo, ...change } }] });
  await show(game, SAMPLE);
  const cases = [
    [exhibit({ games: [{ rules: 'latrunculi board=2x2' }] }), /“games.0.rules”. The option “board” can be/],
    [exhibit({ games: [{}] }), /“games.0.rules”. It is missing/],
    [
      exhibit({ games: [{ rules: 'piso' }, { rules: 'latrunculi ruleset=piso' }] }),
      /“games.1.rules”. The same is there twice/,
    ],
    [exhibit({ colors: {} }), /“colors”. An exhibit has no such field/],
    [exhibit({ colours: { table: 'url(//x)' } }), /“colours.table”. A colour is written/],
    [exhibit({ texts: { en: { heading: 'x'.repeat(61) } } }), /“texts.en.heading”. It is too long. The most is 60/],
    [exhibit({ languages: [{ tag: 'cy' }] }), /“languages.0.base”/],
    [exhibit({ counts: { pin: 1234 } }), /“counts.pin”/],
    [withPhoto({ picture: 'https://elsewhere.invalid/a.jpg' }), /“games.0.photo.picture”/],
    [withPhoto({ picture: 'data:image/png;base64,AAAA' }), /“games.0.photo.picture”/],
    [withPhoto({ points: [...photo.points].reverse() }), /“games.0.photo.points”/],
    [exhibit({ lusoriaExhibit: 2, later: true }), /newer version/],
    [SAMPLE.slice(0, 500), /damaged or cut short/],
    ['null', /not an exhibit/],
    [SAMPLE.padEnd(8 * 2 ** 20 + 1), /8 MB at most/],
  ];
  for (const [index, [body, cause]] of cases.entries()) {
    await page.route(`**/${index}.json`, (route) => route.fulfill({ body }));
    await game.element.evaluate((element, address) => element.setAttribute('exhibit', address), `${index}.json`);
    await expect(page.getByRole('alert')).toContainText(new RegExp(`“${index}.json”.*${cause.source}`));
  }
});

test('a frame takes one from the game’s folder, and no address can name a stranger’s', async ({ game, page }) => {
  await page.route('**/exhibit.json', (route) => route.fulfill({ body: Buffer.from(`\ufeff${SAMPLE}`, 'utf16le') }));
  await game.embed(
    `<lusoria-game></lusoria-game><iframe src="${game.site}?exhibit=exhibit.json&lang=cy" width="800" height="600"></iframe>`,
  );
  await expect(page.frameLocator('iframe').locator('.brand')).toHaveText('Gemau’r Gaer');
  for (const address of ['https://elsewhere.invalid/exhibit.json', `data:,${exhibit({})}`]) {
    await game.open({ exhibit: address });
    await expect(page.getByRole('alert')).toContainText('must be on the same website');
  }
  await game.open({ exhibit: 'missing.json' });
  await expect(page.getByRole('alert')).toContainText('No exhibit could be loaded');
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the site shows it with no network', async ({ page, serve }) => {
    const site = await serve({ pages: { '/exhibit.json': SAMPLE } });
    const game = new Game(page, site.address);
    await game.open({ exhibit: '/exhibit.json' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match('index.html')))).toBe(true);
    site.intercept = (_, response) => response.writeHead(503).end();
    await game.reload();
    await expect(page.locator('.brand')).toHaveText('Games at the Fort');
    site.close();
    await game.reload();
    await expect(page.locator('.brand')).toHaveText('Games at the Fort');
  });
});

test('a language that has no texts is reported', async ({ game, page }) => {
  await game.embed('<lusoria-game lang="cy"></lusoria-game>');
  await expect(page.locator('.bad-lang')).toContainText(/lang=“cy”.* de, en, es, fr, it, la\./);
  await game.element.evaluate((element) => (element.lang = 'de-AT'));
  await expect(page.locator('.bad-lang')).toBeHidden();
});

test('pieces stand in the squares of a slanted photograph, however the board lies', async ({ game, page, browser }) => {
  const { photo } = await photographOfSquares(browser, 6, 10);
  await show(game, exhibit({ ui: 'game', games: [{ rules: 'piso board=6x10', photo }] }));
  await game.button('Let’s play').click();
  for (const change of [
    () => {},
    () => game.fromMenu('Flip the board'),
    () => page.setViewportSize({ width: 390, height: 844 }),
  ]) {
    await change();
    await expect.poll(() => misplaced(game, squareOf(6))).toEqual([]);
  }
  await game.fromMenu('Settings');
  await page.getByRole('radio', { name: 'High contrast' }).check();
  await expect.poll(() => misplaced(game, squareOf(6))).toHaveLength(60);
});

test('pieces stand on the points of a race whose rows are unevenly carved', async ({ game, page, browser }) => {
  const across = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 8.5, 9.4, 10.3, 11.2, 12.1, 13];
  const down = [2, 4, 7];
  const { photo } = await photograph(
    browser,
    across,
    down,
    down.map((y) => [0, 5, 6, 11].map((column) => [across[column], y])),
  );
  await show(game, exhibit({ ui: 'game', dark: 'human', games: [{ rules: 'scripta pieces=2', photo }] }), 'seed="4"');
  await game.button('Let’s play').click();
  await game.call('load', 'Rules: scripta pieces=2\nResult: light resign');
  const pointOf = (name) => {
    const [row, along] = [Math.floor((name - 1) / 12), (name - 1) % 12];
    return [row === 1 ? 11 - along : along, row];
  };
  await expect.poll(() => misplaced(game, pointOf)).toEqual([]);
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(() => misplaced(game, pointOf)).toEqual([]);
});

for (const [width, height, colorScheme] of [
  [320, 568, 'dark'],
  [740, 360, 'light'],
  [1024, 768, 'light'],
]) {
  test(`it fits ${width}x${height}, and axe finds nothing`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await page.route('**/exhibit.json', (route) => route.fulfill({ body: SAMPLE }));
    await game.open({ exhibit: 'exhibit.json' });
    await page.evaluate(axe.source);
    for (const next of ['Two players', 'Let’s play', 'More']) {
      const found = [
        await violations(page),
        await game.element.evaluate(misfits),
        await game.element.evaluate(brokenTexts),
      ];
      expect.soft(found.flat(), `before ${next}`).toEqual([]);
      await page.getByRole('button', { name: next, exact: true }).first().click();
    }
  });
}

const SIX_LANGUAGES = ['en', 'de', 'fr', 'it', 'es', 'la'].map((tag) => ({ tag }));

test('every control can be read, light and dark, in our colours and in pale ones', async ({ game, page }) => {
  const palettes = [
    '',
    '--lusoria-table: #f3efe6',
    '--lusoria-primary: #f2d8a7; --lusoria-table: #fff; --lusoria-paper: #fdfbf5',
    '--lusoria-table: #eee; --lusoria-on-table: #222; --lusoria-paper: #123',
  ];
  await show(game, exhibit({ languages: SIX_LANGUAGES }));
  for (const next of ['Learn', 'New game', 'Start', 'Let’s play', 'More', 'Settings', undefined]) {
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      for (const palette of palettes) {
        await game.element.evaluate((element, style) => (element.style.cssText = style), palette);
        await expect
          .poll(() => game.element.evaluate(faintControls), {
            message: `${next}, ${colorScheme}, ${palette}`,
            intervals: [20],
          })
          .toEqual([]);
      }
    }
    if (next) await game.button(next).click();
  }
});

test('on a phone, the title, a long caption and the game’s buttons are all seen', async ({ game, page }) => {
  const texts = {
    en: { caption: 'A board cut into a paving stone. '.repeat(6), credit: '© The Trustees of the Museum' },
  };
  const json = exhibit({
    games: [{ rules: BELL, texts }],
    texts: { en: { heading: 'Fort' } },
    languages: SIX_LANGUAGES,
  });
  await page.route('**/exhibit.json', (route) => route.fulfill({ body: json }));
  for (const ui of ['full', 'game']) {
    await game.open({ exhibit: 'exhibit.json', rules: BELL, ui });
    await game.button('Let’s play').click();
    for (const [width, height] of [
      [360, 640],
      [390, 664],
      [740, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator('.app')).toHaveAttribute('data-shape', width > height ? 'short' : 'tall');
      await expect(page.getByText('Fort', { exact: true })).toBeInViewport();
      await expect(game.button('More')).toBeInViewport({ ratio: 0.99 });
      expect((await page.locator('.strip .caption').boundingBox()).width).toBeGreaterThan(340);
    }
  }
});

test('a host’s title is shown to players who sit face to face', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await game.open({ heading: 'Fort', rules: 'latrunculi', dark: 'human', ui: 'game' }, { 'face-to-face': 'on' });
  await expect(page.getByText('Fort', { exact: true })).toBeInViewport();
});

test('a photograph keeps its caption and credit under other rules', async ({ game, page }) => {
  await show(game, SAMPLE, 'rules="latrunculi board=7x8" lang="en"');
  await expect(page.locator('.strip .caption')).toHaveText('A board from the baths · © Museum');
  await game.element.evaluate((element) => element.setAttribute('rules', 'latrunculi board=6x6'));
  await expect(page.locator('.strip .caption')).toHaveText('');
});

test('two with the same rules each keep their own game', async ({ game, page }) => {
  await page.route('**/{fort,baths}.json', (route) => route.fulfill({ body: exhibit({ ui: 'game', dark: 'human' }) }));
  await game.open({ exhibit: 'fort.json' });
  await game.call('play', 'a2-a3');
  await game.open({ exhibit: 'baths.json' });
  await game.moves().toEqual([]);
  await game.open({ exhibit: 'fort.json' });
  await game.moves().toEqual(['a2-a3']);
});

test('a sandboxed frame says that its exhibit needs CORS', async ({ page, serve }) => {
  const site = await serve({ pages: { '/exhibit.json': SAMPLE } });
  site.pages['/'] = `<iframe sandbox="allow-scripts" src="${site.address}?exhibit=/exhibit.json"></iframe>`;
  await page.goto(site.origin);
  await expect(page.frameLocator('iframe').getByRole('alert')).toContainText('Access-Control-Allow-Origin');
});

test('the manual’s recipe passes events to the host’s analytics', async ({ game, page }) => {
  const [, recipe] = /## Your own analytics[^`]*(?:`[^`]+`[^`]*)*?```html\n(.*?)```/s.exec(
    readFileSync('docs/reference/hosting.md', 'utf8'),
  );
  const query = new URLSearchParams(ONE_TO_WIN);
  const trackers = '<script>_paq = []; sent = []; gtag = (...all) => sent.push(all)</script>';
  await game.embed(`${trackers}${recipe}<lusoria-game></lusoria-game><iframe src="${game.site}?${query}"></iframe>`);
  await game.call('newGame', { rules: 'latrunculi', dark: 'human' });
  for (const move of ['a2-a3', 'a7-a6', 'a3-a4']) await game.call('play', move);
  await page
    .frameLocator('iframe')
    .locator('lusoria-game')
    .evaluate((element) => element.ready.then(() => element.play('d1-d3')));
  await expect
    .poll(() => page.evaluate(() => window._paq))
    .toEqual(['game_begun', 'game_finished'].map((name) => ['trackEvent', 'Tabula Lusoria', name]));
  expect(await page.evaluate(() => window.sent)).toEqual([
    ['event', 'lusoria_game_begun'],
    ['event', 'lusoria_game_finished'],
  ]);
});
