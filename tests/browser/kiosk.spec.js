import { fingers } from './support/fingers.js';
import { expect, test } from './support/game.js';

/** The clock jumps, and fires each timer only once. */
async function pass(page, seconds) {
  for (let second = 0; second < seconds; second++) await page.clock.fastForward(1000);
}

test('an idle kiosk warns, forgets the visitor, and plays by itself until it is touched', async ({ game, page }) => {
  await page.clock.install();
  await game.open({ kiosk: 600 });
  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  const before = await stored();
  await game.button('Settings').click();
  await page.getByRole('radio', { name: 'Wood' }).check();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Two players' }).first().click();
  await game.button('Let’s play').click();
  await game.click('a2', 'a4');
  await page.clock.fastForward(500_000);
  await game.click('b7', 'b5');
  await page.clock.fastForward(500_000);
  await expect(page.getByText('Are you still there?')).toBeHidden();
  await page.clock.fastForward(100_000);
  await expect(page.getByText(/starts afresh in (20|19) seconds/)).toBeVisible();
  await game.button('Keep playing').click();
  await game.moves().toEqual(['a2-a4', 'b7-b5']);
  expect(await stored()).toBe(before);

  await game.fromMenu('Settings');
  await page.getByLabel('Language').selectOption('Latina');
  await expect(page.locator('.app')).toHaveAttribute('lang', 'la');
  await page.clock.fastForward(600_000);
  await pass(page, 20);
  await expect(game.button('Touch to play')).toBeVisible();
  await game.moves().toHaveProperty('2');
  await game.button('Touch to play').click();
  await expect(game.button('Two players')).toBeVisible();
  await expect(page.locator('.app')).toHaveAttribute('data-material', 'stone');
  await expect(page.getByRole('button', { name: 'Continue' })).toBeHidden();
  await expect(page.locator('.app')).toHaveAttribute('lang', 'en');
});

test('dialogs leave no nodes behind', async ({ game, page, context }) => {
  await game.open({ kiosk: '' });
  const devTools = await context.newCDPSession(page);
  const nodesAfterUse = async () => {
    await game.element.evaluate(async ({ shadowRoot }) => {
      for (const name of Array(10).fill(['Settings', 'New game']).flat()) {
        [...shadowRoot.querySelectorAll('button')].find((button) => button.textContent === name).click();
        while (!shadowRoot.querySelector('.close')) await new Promise(requestAnimationFrame);
        shadowRoot.querySelector('.close').click();
        await new Promise(requestAnimationFrame);
      }
    });
    await devTools.send('HeapProfiler.collectGarbage');
    return (await devTools.send('Memory.getDOMCounters')).nodes;
  };
  const before = await nodesAfterUse();
  // The browser may hold on to the last dialog, but twenty have over 3,000 nodes.
  expect((await nodesAfterUse()) - before).toBeLessThan(500);
});

test('a kiosk has large targets and no way out', async ({ game, page }) => {
  await game.open({ kiosk: '' });
  const waysOut = page
    .getByRole('button', { name: /My games|Send or save|Open a game|offline|full screen|teachers|Print/i })
    .or(page.getByRole('link'));
  await expect(game.button('Two players')).toBeVisible();
  await expect(waysOut).toHaveCount(0);
  expect((await game.button('Two players').boundingBox()).height).toBeGreaterThanOrEqual(55);
  await game.button('Two players').click();
  await game.button('Let’s play').click();
  await game.button('More').click();
  await expect(game.dialog).toBeVisible();
  await expect(waysOut).toHaveCount(0);
  await expect(game.cell('20')).toHaveCSS('touch-action', 'pan-y');
  for (const type of ['contextmenu', 'gesturestart', 'drop']) {
    const allowed = await game.status.evaluate(
      (node, name) => node.dispatchEvent(new Event(name, { bubbles: true, cancelable: true, composed: true })),
      type,
    );
    expect(allowed, type).toBe(false);
  }
  for (let swipe = 0; swipe < 2; swipe++) {
    await page.evaluate(() => new Promise((resolve) => (addEventListener('popstate', resolve), history.back())));
  }
  await expect(game.cell('20')).toBeAttached();
});

test('a kiosk gets over a silent worker and a failed download by itself', async ({ game, page }) => {
  await page.clock.install();
  await page.route('**/engine*.{wasm,bin}', (route) => route.abort(), { times: 2 });
  await game.open({ kiosk: 600, rules: 'latrunculi' });
  const playAndWait = async (count) => {
    await game.call('play', (await game.call('legalMoves'))[0]);
    await expect
      .poll(async () => (await pass(page, 1), (await game.state()).moves), { intervals: [50] })
      .toHaveLength(count);
  };
  await playAndWait(2);
  await page.workers()[0].evaluate(() => (self.onmessage = null));
  await playAndWait(4);
  await expect(game.button('Try again')).toBeHidden();
});

test.describe('under a finger', () => {
  test.use({ hasTouch: true });

  test('one tap wakes it in a language, and leaves the aim to be read; it is kept awake', async ({ game, page }) => {
    await page.clock.install();
    await page.addInitScript(() => {
      window.locks = 0;
      navigator.wakeLock.request = async () => {
        window.locks++;
        return { release: async () => window.locks-- };
      };
    });
    await game.open({ kiosk: 600, rules: 'latrunculi', dark: 'human' });
    await page.clock.fastForward(600_000);
    await pass(page, 20);
    await expect(page.locator('.cover button')).toHaveCount(6);
    await game.button('Deutsch Zum Spielen berühren').tap();
    await expect(page.locator('.app')).toHaveAttribute('lang', 'de');
    await page.locator('.welcome .strong').tap();
    await expect(page.locator('.welcome')).toBeHidden();
    await page.clock.fastForward(600_000);
    await pass(page, 20);
    await game.button('Touch to play').tap();
    await expect(game.button('Let’s play')).toBeVisible();
    expect(await page.evaluate(() => window.locks)).toBe(1);
    await game.element.evaluate((element) => element.remove());
    await page.waitForFunction(() => window.locks === 0);
  });

  for (const touch of ['a slide', 'two fingers']) {
    test(`${touch} stops the countdown, and wakes a resting kiosk`, async ({ game, page }) => {
      await page.clock.install();
      await game.open({ kiosk: 600, rules: 'latrunculi', dark: 'human' });
      await game.call('play', 'a2-a4');
      const { send, slide } = await fingers(page);
      const [here, there] = [
        { x: 200, y: 300 },
        { x: 260, y: 500 },
      ];
      const begin = () => (touch === 'a slide' ? slide(here, there) : send('touchStart', here, there));
      await page.clock.fastForward(600_000);
      await expect(page.getByText('Are you still there?')).toBeVisible();
      await begin();
      await pass(page, 25);
      await send('touchEnd');
      await expect(page.locator('.cover')).toBeHidden();
      await game.moves().toEqual(['a2-a4']);

      await page.clock.fastForward(600_000);
      await pass(page, 20);
      await expect(game.button('Touch to play')).toBeVisible();
      await begin();
      await send('touchEnd');
      await expect(page.locator('.cover')).toBeHidden();
      await game.moves().toEqual([]);
    });
  }
});

test('a reset takes the last visitor’s notice away, and calls nothing that it has freed', async ({ game, page }) => {
  await page.clock.install();
  await page.route('**/learn-*.js*', (route) => route.abort());
  await game.open({ kiosk: 600 });
  await page.getByLabel('Language').selectOption('Deutsch');
  await expect(page.locator('.app')).toHaveAttribute('lang', 'de');
  await page.locator('.choices .quiet').first().click();
  await expect(page.locator('.trouble')).toBeVisible();
  for (let visit = 0; visit < 3; visit++) {
    await page.clock.fastForward(600_000);
    await pass(page, 20);
    await game.moves().toHaveProperty('0');
    await game.button('Touch to play').click();
    await expect(page.locator('.trouble')).toBeHidden();
  }
});

test('a low kiosk shows its main buttons without scrolling', async ({ game, page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await game.open({ kiosk: 90, lang: 'de' });
  await expect(page.locator('.card button.strong').first()).toBeInViewport({ ratio: 1 });
});
