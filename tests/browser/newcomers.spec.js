// What a player who reads nothing is shown, and the card at the end of a game.

import { ONE_TO_WIN, TWO_PEOPLE, expect, test } from './support/game.js';

const EXPLAINED = { explanations: 'on' };
/** Light captures with d1-d3. */
const SKIRMISH = { rules: 'latrunculi board=6x6', position: 'x...../...x.x/....../.ox.../....../o..oo. light 0' };

test.use({ viewport: { width: 390, height: 844 } });

/** Gives the page these voices. Returns a function that lists what they were asked to say. */
async function installVoices(page, voices) {
  await page.addInitScript((given) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class extends EventTarget {
      constructor(text) {
        super();
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => given;
    speechSynthesis.speak = ({ text, voice }) => window.said.push([voice.name, text]);
  }, voices);
  return () => page.evaluate(() => window.said);
}

test.describe('with no movement', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } });

  test('the aim is shown before the first game alone, and again from Rules', async ({ game }) => {
    await game.open({ rules: 'latrunculi', ...TWO_PEOPLE }, EXPLAINED);
    await expect(game.status).toContainText('Watch! Trap an enemy');
    await expect(game.spoken).toContainText('Watch! Trap an enemy');
    await game.click('d5');
    await expect(game.status).not.toContainText('Watch!');
    await game.click('a2', 'a3');
    await game.moves().toEqual(['a2-a3']);

    await game.call('newGame', { rules: 'latrunculi goal=3', ...TWO_PEOPLE });
    await game.click('b2', 'b3');
    await game.moves().toEqual(['b2-b3']);
    await game.fromMenu('Rules');
    await game.button('Show me on the board').click();
    await expect(game.status).toContainText('Watch!');
    await expect(game.status).not.toContainText('Watch!', { timeout: 15_000 });
    await game.moves().toEqual(['b2-b3']);
  });

  test('the first capture stops the game until the player goes on, and the second does not', async ({ game }) => {
    await game.open({ ...SKIRMISH, ...TWO_PEOPLE }, EXPLAINED);
    await game.click('d1', 'd3');
    await expect(game.status).toContainText('Two enemies closed in');
    await expect(game.spoken).toContainText('Two enemies closed in');
    await game.button('Go on').click();
    await expect(game.status).toContainText('Light captured');

    await game.call('newGame', { ...SKIRMISH, ...TWO_PEOPLE });
    await game.click('d1', 'd3', 'a6', 'a5');
    await game.moves().toEqual(['d1-d3', 'a6-a5']);
  });

  test('a kiosk’s next visitor is shown the aim afresh', async ({ game, page }) => {
    await page.clock.install();
    await game.open({ rules: 'scripta pieces=3', kiosk: 600 });
    await game.button('Let’s play').click();
    await expect(game.status).toContainText('Watch! Race');
    await page.clock.fastForward(600_000);
    for (let second = 0; second < 20; second++) await page.clock.fastForward(1000);
    await game.button('Touch to play').click();
    await game.button('Let’s play').click();
    await expect(game.status).toContainText('Watch! Race');
  });
});

test('only a voice on the device reads aloud', async ({ game, page }) => {
  const said = await installVoices(page, [
    { name: 'server', lang: 'en-US', localService: false, default: true },
    { name: 'device', lang: 'en-GB', localService: true },
    { name: 'German server', lang: 'de-DE', localService: false },
  ]);
  await game.open({ rules: 'latrunculi', ...TWO_PEOPLE });
  await game.button('Read it to me').click();
  expect(await said()).toEqual([['device', await game.status.locator('.prompt').textContent()]]);

  await game.open({ rules: 'latrunculi', lang: 'de', ...TWO_PEOPLE });
  await expect(game.status).toBeVisible();
  await expect(page.locator('.read-aloud')).toHaveCount(0);
});

test('the end card leaves the score in sight, and gives the next step back when it is closed', async ({
  game,
  page,
}) => {
  await game.open({ ...ONE_TO_WIN, dark: 1 });
  await game.click('d1', 'd3');
  const card = page.getByRole('group', { name: /You win/ });
  await expect(card).toContainText('Best moment');
  await card.evaluate((element) => Promise.all(element.getAnimations().map((each) => each.finished)));
  const [far, box, near] = await Promise.all(
    [page.locator('.player.far'), card, page.locator('.player.near')].map((each) => each.boundingBox()),
  );
  expect(box.y).toBeGreaterThanOrEqual(far.y + far.height);
  expect(box.y + box.height).toBeLessThanOrEqual(near.y);
  await expect(page.getByRole('button', { name: 'Rematch' })).toHaveCount(1);

  await game.button('Look at the board').click();
  await expect(card).toBeHidden();
  await game.button('Rematch').click();
  await expect.poll(async () => (await game.state()).result).toBe('none');
});

test('after a loss the card says what went well, and what to try', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi', dark: 1 });
  await game.click('a2', 'a3');
  await game.moves().toHaveLength(2);
  await game.fromMenu('Give up');
  await game.dialog.locator('.strong').click();
  await expect(page.locator('.end-card .advice p')).toHaveText([/^You /, /^Next time/]);
  await expect(page.locator('.end-card .reason')).toHaveText('You gave up.');
});
