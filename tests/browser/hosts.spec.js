// What other people's pages, and the browser's own settings, do to the element.

import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { ONE_TO_WIN, TWO_PEOPLE, expect, test } from './support/game.js';
import { violations } from './support/screens.js';
import { SUB_PATH } from './support/server.js';

const board = (more = '') => `<lusoria-game rules="latrunculi" dark="human" ui="game" ${more}></lusoria-game>`;
const set = (game, name, value) =>
  game.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);

for (const zoom of [0.9, 0.5, 1.4]) {
  test(`under a CSS zoom of ${zoom}, taps and drags land`, async ({ game }) => {
    await game.embed(`<div style="zoom: ${zoom}">${board('style="height: 500px"')}</div>`);
    for (const [cell, x, y] of [
      ['g2', 0.05, 0.9],
      ['g4', 0.9, 0.1],
    ]) {
      const box = await game.cell(cell).boundingBox();
      await game.page.mouse.click(box.x + x * box.width, box.y + y * box.height);
    }
    await game.drag('h7', 'h4');
    await game.moves().toEqual(['g2-g4', 'h7-h4']);
  });
}

test('any one colour of a museum’s can be read, in light and in dark mode', async ({ game, page }) => {
  await game.embed('<main><h1>Games</h1><lusoria-game></lusoria-game></main>');
  await page.evaluate(axe.source);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    for (const style of [
      'primary: #003c5a',
      'primary: gold',
      'table: white',
      'paper: #123',
      'paper: ivory',
      'paper: #b5653a',
      'paper: #777',
      'ink: white',
      'ink: navy',
    ]) {
      await set(game, 'style', `--lusoria-${style}`);
      await expect.poll(() => violations(page), `${style}, ${colorScheme}`).toEqual([]);
    }
  }
});

test('a changed colour of the lines is drawn at once', async ({ game, page }) => {
  await game.embed(board());
  const changed = await game.photograph();
  await page.addStyleTag({ content: 'body { --lusoria-board-lines: #00f }' });
  await expect.poll(changed).toBeGreaterThan(1000);
});

test('typing reaches no shortcut of the host’s, on a Cyrillic keyboard too', async ({ game, page, context }) => {
  await game.embed(`${board()}<script>onkeydown = (event) => event.key === 'f' && event.preventDefault()</script>`);
  await game.cell('a2').focus();
  await page.keyboard.type('f2-f4\n');
  await game.moves().toEqual(['f2-f4']);
  const devTools = await context.newCDPSession(page);
  const press = (key, code) => devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, text: key });
  for (const [key, code] of [
    ['ф', 'KeyA'],
    ['7', 'Digit7'],
    ['ф', 'KeyA'],
    ['5', 'Digit5'],
  ])
    await press(key, code);
  await page.keyboard.press('Enter');
  await game.moves().toEqual(['f2-f4', 'a7-a5']);
  await press('г', 'KeyU');
  await game.moves().toEqual(['f2-f4']);
});

test('with no height, or at 300% zoom, the board keeps a size that can be used', async ({ game, page }) => {
  const isUsable = async (cell) => {
    await expect.poll(async () => (await game.cell(cell).boundingBox()).width).toBeGreaterThan(21);
    await game.button('More').click();
    await expect(game.dialog).toBeVisible();
  };
  await game.embed(`<div>${board('style="height: 100%"')}</div>`);
  await isUsable('a1');
  for (const [width, height] of [
    [427, 200],
    [130, 280],
  ]) {
    await page.setViewportSize({ width, height });
    for (const [rules, cell] of [
      ['latrunculi board=8x12', 'a1'],
      ['scripta', '36'],
    ]) {
      await game.open({ rules, ...TWO_PEOPLE });
      await isUsable(cell);
    }
  }
});

test('type follows the browser’s own size, and not the host’s', async ({ game, page, context }) => {
  await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await game.embed(`<style>html { font-size: 10px }</style>${board()}`);
  await expect(page.locator('.app')).toHaveCSS('font-size', '24px');
});

test('a page translator does not freeze any text', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi', ...TWO_PEOPLE });
  await page.locator('.app').evaluate((app) => {
    const texts = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
    const all = [];
    while (texts.nextNode()) all.push(texts.currentNode);
    all.forEach((text) =>
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: 'translated' })),
    );
  });
  await game.click('a2', 'a4');
  await expect(game.status).toContainText('Dark, pick up');
  await game.call('newGame', { rules: 'scripta' });
  await expect(page.locator('.heading h2')).toHaveText('Duodecim Scripta');
  await expect(page.locator('.main')).toHaveText('Done');
});

test('forced dark mode leaves light’s counters light', async ({ game, page, context }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await game.embed(board());
  await (await context.newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  const picture = (await page.locator('.near .counter.light').screenshot()).toString('base64');
  const brightness = await page.evaluate(async (png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    return pen.getImageData(image.width / 2, image.height / 6, 1, 1).data[1];
  }, picture);
  expect(brightness).toBeGreaterThan(200);
});

test('the same snippet twice is two games, as an element and as a frame', async ({ game, page }) => {
  // With some dice, the second turn would be forfeited and play itself.
  const frame = `<iframe src="${game.site}?rules=scripta+dice%3D2&ui=game&dark=human&seed=4" width="400" height="400"></iframe>`;
  await game.embed(board() + board() + frame + frame);
  const all = () => [
    ...[0, 1].map((index) => page.locator('lusoria-game').nth(index)),
    ...[0, 1].map((index) => page.frameLocator('iframe >> nth=' + index).locator('lusoria-game')),
  ];
  const ask = (question) => Promise.all(all().map((each) => each.evaluate(question)));
  await expect.poll(() => ask((element) => Boolean(element.state))).toEqual([true, true, true, true]);
  for (const each of [all()[0], all()[2]]) await each.evaluate((element) => element.play(element.legalMoves()[0]));
  await game.reload();
  await expect.poll(() => ask((element) => element.state?.moves.length)).toEqual([1, 0, 1, 0]);
});

test('a frame takes a picture from the page around it, and the manual’s policy allows one', async ({ page, serve }) => {
  const site = await serve({ headers: { 'access-control-allow-origin': '*' } });
  const documented = /^(script-src .*)$/m.exec(readFileSync('docs/reference/hosting.md', 'utf8'))[1];
  const picture = '/museum/games/icon-512.png';
  const script = `<script type="module" src="${site.address}lusoria.js"></script>`;
  const museum = await serve({ pages: { '/': script + board(`board-image="${picture}"`) } });
  museum.pages['/frame'] =
    `<iframe src="${site.address}?rules=scripta&board-image=${museum.origin + picture}"></iframe>`;
  await page.goto(`${museum.origin}/frame`);
  await page
    .frameLocator('iframe')
    .locator('lusoria-game')
    .evaluate((element) => element.ready);
  await expect(page.frameLocator('iframe').locator('.trouble')).toHaveCount(0);

  museum.headers = { 'content-security-policy': `default-src 'none'; ${documented.replaceAll('ORIGIN', site.origin)}` };
  await page.goto(museum.origin);
  await page.locator('lusoria-game').evaluate((element) => element.ready);
  await expect(page.locator('.trouble')).toHaveCount(0);
  expect(museum.asked.filter((url) => url === picture).length).toBeGreaterThan(0);
});

test('a page’s picture may be on a CDN that sends no CORS header', async ({ game, page, serve }) => {
  const cdn = await serve();
  const script = `<script type="module" src="${SUB_PATH}lusoria.js"></script>`;
  const museum = await serve({ pages: { '/': script + board(`board-image="${cdn.address}icon-512.png"`) } });
  await page.goto(museum.origin);
  await game.ready();
  expect(cdn.asked).toEqual([`${SUB_PATH}icon-512.png`]);
  await expect(page.locator('.trouble')).toHaveCount(0);
  await game.click('a2', 'a4');
  await game.moves().toEqual(['a2-a4']);
});

test('changing a player keeps the lesson, and a bad site is named', async ({ game, page }) => {
  await game.embed('<lusoria-game lesson="latrunculi-1"></lusoria-game>');
  await game.button('Skip').click();
  await set(game, 'dark', '4');
  await expect(page.locator('.exercise')).toContainText('2 of 12');
  for (const site of ['museum.example/games', 'javascript:void 0', 'https://', 'our games']) {
    await set(game, 'site', site);
    await expect(page.locator('.trouble')).toContainText(`site=“${site}” cannot be used`);
  }
  for (const site of ['games/', 'play.html', '/games/', 'https://museum.example']) {
    await set(game, 'site', site);
    await expect(page.locator('.trouble')).toBeHidden();
  }
});

test('`ready` is fulfilled after a good retry', async ({ game, page }) => {
  await page.route('**/files/lusoria-*', (route) => route.abort());
  await expect(game.embed(board())).rejects.toThrow();
  await page.unroute('**/files/lusoria-*');
  await game.element.evaluate((element) => (document.body.append(element), element.ready));
  await expect(game.cell('a1')).toBeVisible();
});

test('every listener hears a move before its end, whatever an earlier one calls', async ({ game }) => {
  await game.open({ ...ONE_TO_WIN, ...TWO_PEOPLE });
  const heard = await game.element.evaluate((element) => {
    const types = [];
    element.addEventListener('lusoria-move', () => element.legalMoves());
    for (const type of ['lusoria-move', 'lusoria-end']) document.addEventListener(type, () => types.push(type));
    element.play('d1-d3');
    return types;
  });
  expect(heard).toEqual(['lusoria-move', 'lusoria-end']);
});

test('every letter of a heading comes from the one font', async ({ game, page, context }) => {
  await game.open({ heading: 'Römer über Łódź' });
  const devTools = await context.newCDPSession(page);
  await devTools.send('DOM.getDocument', { depth: -1, pierce: true });
  await devTools.send('CSS.enable');
  const expression = "document.querySelector('lusoria-game').shadowRoot.querySelector('.brand')";
  const { nodeId } = await devTools.send(
    'DOM.requestNode',
    (await devTools.send('Runtime.evaluate', { expression })).result,
  );
  const fonts = async () => (await devTools.send('CSS.getPlatformFontsForNode', { nodeId })).fonts;
  await expect.poll(async () => [...new Set((await fonts()).map((font) => font.isCustomFont))]).toEqual([true]);
});
