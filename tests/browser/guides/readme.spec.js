// The picture in README.md.

import { expect, test } from '../support/game.js';
import { TABLET, picture } from '../support/pictures.js';

const BATTLE = 'xx..x.xx/x..x..xx/.x...x../..x.x.x./.o.o.x../o....o../.oo.o..o/oo..o.oo light 0';
const ROW = 'display: flex; gap: 12px; width: max-content; padding: 12px; background: #2b211a';
const sized = (width) => `storage="none" style="width: ${width}px; height: 620px; max-height: none"`;

test.use({ ...TABLET, viewport: { width: 1500, height: 700 } });

test('both games and a road, side by side', async ({ game, page }) => {
  await game.embed(`<div style="${ROW}">
    <lusoria-game rules="latrunculi" position="${BATTLE}" dark="hanno" seed="1" ${sized(760)}></lusoria-game>
    <lusoria-game rules="scripta entry=spread" position="3:2,8:3,15:2,20:1,26:3,31:4 5:2,10:3,13:2,22:2,28:3,33:3 light"
      dark="belica" seed="4" ${sized(340)}></lusoria-game>
    <lusoria-game ${sized(340)}></lusoria-game>
  </div>`);
  const [battle, race, home] = await page.locator('lusoria-game').all();
  await home.locator('[data-section=road]').click();
  await expect(home.locator('.road-map')).toBeVisible();
  await expect(race.locator('.grip').first()).toBeVisible();
  await battle.locator('[data-cell=d4]').dispatchEvent('click');
  await expect(battle.locator('[aria-label*="can move here"]').first()).toBeVisible();
  await picture(page.locator('body > div'), 'readme');
});
