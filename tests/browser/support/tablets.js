// Pupils at their tablets.

import { Game, expect } from './game.js';
import { LESSONS, solve } from './tasks.js';

const OLD_TABLET = { viewport: { width: 600, height: 960 }, reducedMotion: 'reduce', serviceWorkers: 'block' };

export async function openTablet(browser, site) {
  const tablet = new Game(await browser.newPage(OLD_TABLET), site);
  await tablet.open();
  return tablet;
}

/** `way` says in the grid's own signs what they do with three lessons. It ends on their card. */
export async function work(tablet, tasks, [nickname, partner = ''], way) {
  const { page } = tablet;
  await page.getByLabel('Your nickname', { exact: true }).fill(nickname);
  await page.getByLabel('Your partner').fill(partner);
  await tablet.button('Start').click();
  for (const [index, sign] of [...way].entries()) {
    await expect(page.getByText(`${index + 1} of 3`)).toBeVisible();
    if (sign === '·') {
      for (const name of ['Back', 'Finish, and show my card']) await tablet.button(name).click();
      break;
    }
    if (sign === '◐') {
      await tablet.call('play', LESSONS.find(({ name }) => name === tasks[index]).wrong);
      await tablet.button('Try again').click();
    }
    if (sign === '✕') await tablet.button('Skip').click();
    else await solve(tablet, tasks[index]);
  }
}
