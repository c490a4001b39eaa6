// The `game` fixture: one element on a page, used as a player or a host page would.

import { test as base, expect } from '@playwright/test';
import { serveSite } from './server.js';

export { expect };

export class Game {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.element = page.locator('lusoria-game').first();
    this.status = page.locator('.panel.near .sentences');
    this.spoken = page.getByRole('log');
    this.dialog = page.getByRole('dialog');
    this.ways = page.getByRole('group', { name: 'Which way?' });
  }

  /** Opens the site's own page. Play is fast, and nothing is explained, unless the settings say otherwise. */
  async open(query = {}, settings = {}) {
    await this.#preset(settings);
    await this.page.goto(`${this.site}?${new URLSearchParams(query)}`);
    await this.ready();
  }

  /** Opens someone else's page with this body, which holds the element. */
  async embed(body, { headers = {}, settings = {} } = {}) {
    const address = new URL('/host.html', this.site).href;
    const head =
      '<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width">';
    const html = `${head}<script type="module" src="${this.site}lusoria.js"></script>${body}`;
    await this.page.route(address, (route) =>
      route.fulfill({ contentType: 'text/html; charset=utf-8', headers, body: html }),
    );
    await this.#preset(settings);
    await this.page.goto(address);
    await this.ready();
  }

  async #preset(settings) {
    const install = (json) => {
      // Chromium may cut a file off from its storage if that is touched this early. So a file has the usual settings.
      if (location.protocol === 'file:') return;
      try {
        if (!localStorage.getItem('lusoria//settings')) localStorage.setItem('lusoria//settings', json);
      } catch {
        // The test is one with storage blocked.
      }
    };
    await this.page.addInitScript(install, JSON.stringify({ speed: 'fast', explanations: 'off', ...settings }));
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.element.evaluate((element) => element.ready);
  }

  /** Here and below, `evaluateAll` is one call to the browser where `evaluate` is three. */
  state() {
    return this.element.evaluateAll(([element]) => element.state);
  }

  call(method, ...values) {
    return this.element.evaluateAll(([element], [name, given]) => element[name](...given), [method, values]);
  }

  /** Starts each game, and waits for the computer's first move. */
  async meetTheComputer() {
    for (const start of [{ rules: 'latrunculi' }, FAR_APART]) {
      await this.call('newGame', { ...start, light: 5, dark: 'human', seed: 4 });
      await this.moves().toHaveLength(1);
    }
  }

  moves() {
    return expect.poll(async () => (await this.state()).moves);
  }

  cell(name) {
    return this.element.locator(`[data-cell="${name}"]`);
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: true }).filter({ visible: true }).last();
  }

  /** By the navigation, or by the button that stands in for it. */
  goHome() {
    return this.page.locator('.masthead :is([data-section=home], .way-home)').filter({ visible: true }).click();
  }

  async fromMenu(name) {
    await this.button('More').click();
    await this.button(name, this.dialog).click();
  }

  /** In New game: a plain level, by its number or its name. */
  async chooseLevel(level) {
    await this.dialog.getByRole('radio', { name: 'The computer' }).check();
    await this.dialog.getByLabel('How strong').selectOption(level);
  }

  /** In New game: the rulesets, sides, matches and options. */
  async showMoreChoices() {
    const choices = this.dialog.locator('.more-choices');
    if (!(await choices.evaluate(({ open }) => open))) await choices.locator('summary').click();
    await this.dialog.locator('.seats').waitFor();
  }

  /** Once a tap there would not be taken for the second of a double tap. */
  async centre(name) {
    const { x, y, width, height } = await this.element
      .locator(`[data-cell="${name}"]:not([data-guarded])`)
      .boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * Takes the board's picture after the next frame. Gives a function that counts the pixels that have
   * visibly changed since. Curves are smoothed a little differently when only a part is repainted.
   */
  async photograph() {
    const canvas = this.element.locator('.board canvas');
    const pixels = () =>
      canvas.evaluateHandle(async (board) => {
        await new Promise(requestAnimationFrame);
        return board.getContext('2d').getImageData(0, 0, board.width, board.height).data;
      });
    const before = await pixels();
    const count = (now, then) => now.filter((value, index) => Math.abs(value - then[index]) > 48).length;
    return async () => (await pixels()).evaluate(count, before);
  }

  async click(...cells) {
    for (const name of cells) {
      const { x, y } = await this.centre(name);
      await this.page.mouse.click(x, y);
    }
  }

  async drag(from, ...onwards) {
    const start = await this.centre(from);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    for (const name of onwards) {
      const { x, y } = await this.centre(name);
      await this.page.mouse.move(x, y, { steps: 2 });
    }
    await this.page.mouse.up();
  }

  /**
   * Plays light to the end of the game, with what the board offers. `pickUp` and `putDown` get the
   * names of cells, and `confirm` ends a turn with dice.
   */
  async playToTheEnd({ pickUp, putDown, confirm }) {
    const offered = async (selector, count) => {
      const names = await this.element.locator(selector).evaluateAll((all) => all.map((cell) => cell.dataset.cell));
      return names[(count * 7) % names.length];
    };
    for (let count = 0; await this.#lightCanMove(); count++) {
      await pickUp(await offered('.grip', count), count);
      await putDown(await offered('[aria-label*="can move here"]', count), count);
      if (await this.ways.isVisible()) await this.page.keyboard.press('Enter');
      if (await this.element.locator('.main:not([aria-disabled])', { hasText: 'Done' }).count()) await confirm();
    }
    return this.state();
  }

  /** Waits until light has a piece to pick up, or the game is over. */
  async #lightCanMove() {
    const waited = await this.page.waitForFunction(() => {
      const { state, shadowRoot } = document.querySelector('lusoria-game');
      return state.result !== 'none' ? 'over' : shadowRoot.querySelector('.grip') && 'can move';
    });
    return (await waited.jsonValue()) === 'can move';
  }
}

export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const site = await serveSite();
      await use(site.address);
      site.close();
    },
    { scope: 'worker' },
  ],
  /** Starts servers of the test's own. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  serve: async ({}, use) => {
    const started = [];
    await use(async (options) => started[started.push(await serveSite(options)) - 1]);
    started.forEach((site) => site.close());
  },
  game: async ({ page, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    await use(new Game(page, site));
    expect(errors).toEqual([]);
  },
});

export const TWO_PEOPLE = { light: 'human', dark: 'human' };
/** Seed 4 rolls 6, 3 and 1 first. */
export const ROLLS_631 = { ...TWO_PEOPLE, seed: 4 };
export const BY_HAND = { 'forced-moves': 'by-hand' };
/** Light captures the last soldier with d1-d3. */
export const ONE_TO_WIN = {
  rules: 'latrunculi board=6x6',
  position: '....../....../....../.ox.../....../...o.. light 0',
};
/** No roll of the first few turns is forced or forfeited. */
export const FAR_APART = { rules: 'scripta blocks=open', position: '1:15 20:15 light' };
/** Light holds b4 and e2. */
export const TWO_PRISONERS = {
  rules: 'latrunculi ruleset=seneca board=6x6',
  position: 'x....x/....../oxo.../....o./....x./....o. light 0 held=b4,e2',
};
