// The pictures of the docs. The tests in tests/browser/guides follow each guide's steps, and come
// past every picture. `cargo xtask pictures` runs them, and saves what they see.

import { existsSync } from 'node:fs';
import { PICTURES, PICTURE_DENSITY } from '../../../xtask/js/site/pictures.js';
import { expect } from './game.js';

const isSaving = Boolean(process.env.LUSORIA_PICTURES);

/** Pixels that nobody keeps are not worth drawing. */
const deviceScaleFactor = isSaving ? PICTURE_DENSITY : 1;

/** Options for `test.use` or `browser.newContext`. */
export const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, deviceScaleFactor };
export const TABLET = { viewport: { width: 960, height: 640 }, hasTouch: true, deviceScaleFactor };

/**
 * `part` is a locator. Wait first for the state that the picture is to show.
 * `style` is CSS that holds only while the picture is taken, to crop the part or give it a margin.
 */
export async function picture(part, name, { style } = {}) {
  const path = `${PICTURES}/${name}.webp`;
  await expect(part).toBeVisible();
  if (!isSaving) {
    expect(existsSync(path), `${path} is missing: run \`cargo xtask pictures\``).toBe(true);
    return;
  }
  await untilStill(part);
  await part.screenshot({ path, quality: 70, style, animations: 'disabled' });
}

/** The canvas and the mosaics are drawn over several frames. */
async function untilStill(part) {
  let before;
  const isStill = async () => {
    const now = await part.screenshot({ type: 'jpeg', animations: 'disabled' });
    const isSame = before?.equals(now);
    before = now;
    return isSame;
  };
  await expect.poll(isStill, { intervals: [400] }).toBe(true);
}
