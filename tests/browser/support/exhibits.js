// Exhibits, photographs of boards, and the form that puts them together.

import { readFileSync } from 'node:fs';
import { expect } from './game.js';
import { downloadBy } from './library.js';

export const SAMPLE = readFileSync('tests/data/stored/exhibit-v1.json', 'utf8');
export const BELL = 'latrunculi ruleset=bell';

export const exhibit = (fields) => JSON.stringify({ lusoriaExhibit: 1, ...fields });

/** A page of someone else's that holds the exhibit. */
export const show = (game, json, attributes = '') =>
  game.embed(
    `<main><h1>Museum</h1><script type="application/json" id="own">${json.replaceAll('<', '\\u003c')}</script><lusoria-game exhibit="#own" ${attributes}></lusoria-game>`,
  );

export const upload = (name, contents) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(contents),
});

/** Every cell's colour tells its column and its row. */
const colourOf = (column, row) => [20 * column + 10, 30 * row + 20, 120];

/**
 * Has the browser draw a board at an angle. `across` and `down` are the middles of its cells, and
 * `marked` the places that an editor would drag the rings to, all in cells.
 */
export async function photograph(browser, across, down, marked) {
  const [width, height, page] = [900, 700, await browser.newPage({ viewport: { width: 900, height: 700 } })];
  const unit = 600 / (across.at(-1) + 0.5);
  const at = (x, y, size) =>
    `position: absolute; left: ${(x - size / 2) * unit}px; top: ${(y - size / 2) * unit}px; width: ${size * unit}px; height: ${size * unit}px`;
  const cells = down.flatMap((y, row) =>
    across.map((x, column) => `<i style="${at(x, y, 0.8)}; background: rgb(${colourOf(column, row)})"></i>`),
  );
  const marks = marked.flat().map(([x, y]) => `<b style="${at(x, y, 0)}"></b>`);
  const slanted = 'transform: perspective(900px) rotateX(35deg) rotateY(-12deg) rotate(7deg)';
  await page.setContent(
    `<body style="background: #ccb; overflow: hidden"><div style="position: absolute; left: 150px; top: 80px; width: 600px; height: 520px; ${slanted}">${cells.join('')}${marks.join('')}</div>`,
  );
  const found = await page.locator('b').evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect()));
  const points = marked.map((row) => row.map(() => found.shift()).map(({ x, y }) => [x / width, y / height]));
  const buffer = await page.screenshot();
  await page.close();
  return { buffer, photo: { picture: `data:image/png;base64,${buffer.toString('base64')}`, points } };
}

export function photographOfSquares(browser, rows, columns) {
  const middles = (length) => Array.from({ length }, (_, index) => index + 0.5);
  return photograph(
    browser,
    middles(columns),
    middles(rows),
    [0, rows].map((y) => [0, columns].map((x) => [x, y])),
  );
}

/** The cells whose middle is not on their own colour. `placeOf` gives a name's column and row in the photograph. */
export async function misplaced(game, placeOf) {
  const seen = await game.element.evaluate(async ({ shadowRoot }) => {
    await new Promise(requestAnimationFrame);
    const canvas = shadowRoot.querySelector('.board canvas');
    const frame = canvas.getBoundingClientRect();
    return [...shadowRoot.querySelectorAll('[data-cell][aria-label*=empty]')].map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      const at = [x + width / 2 - frame.x, y + height / 2 - frame.y].map(
        (pixels) => (pixels * canvas.width) / frame.width,
      );
      return [cell.dataset.cell, [...canvas.getContext('2d').getImageData(...at, 1, 1).data]];
    });
  });
  const onBoard = seen.filter(([name]) => !name.includes('-'));
  const isOff = ([name, colour]) =>
    colourOf(...placeOf(name)).some((value, index) => Math.abs(value - colour[index]) > 8);
  return onBoard.length > 20 ? onBoard.filter(isOff).map(([name]) => name) : ['too few are empty'];
}

export const squareOf = (rows) => (name) => [name.charCodeAt(0) - 97, rows - Number(name.slice(1))];

export class Form {
  constructor(page) {
    this.page = page;
  }

  async open(address) {
    await this.page.goto(address);
    await this.page.locator('#gallery').waitFor();
    await this.page.locator('main details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
  }

  field(section, label) {
    return this.page.locator(`#${section}`).getByLabel(label).first();
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true }).first();
  }

  async choose(name, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.button(name).click()]);
    await chooser.setFiles(file);
  }

  async dragRings(points) {
    await this.page.locator('.photo').scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.page.locator('.photo img').boundingBox();
    for (const [index, [across, down]] of points.flat().entries()) {
      await this.button(`Ring ${index + 1}`).hover();
      await this.page.mouse.down();
      await this.page.mouse.move(x + across * width, y + down * height, { steps: 2 });
      await this.page.mouse.up();
    }
  }

  async addLanguage(tag) {
    await this.field('languages', 'Another language').fill(tag);
    await this.button('Add the language').click();
    await expect(this.page.locator('#words')).toContainText('Still to translate');
  }

  async save(name = 'Save the exhibit') {
    return (await downloadBy(this.button(name))).buffer;
  }
}
