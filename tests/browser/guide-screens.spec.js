// Every screen of the guide, checked by axe, and for its fit in a language that is much too long.

import axe from 'axe-core';
import { planLink } from '../../www/js/guide/class/links.js';
import { buildWithTexts } from './support/builds.js';
import { Game, ROLLS_631, expect, test } from './support/game.js';
import { misfits, violations } from './support/screens.js';

/** It finds its way by position, so that it works in any language. */
async function tour(game, check) {
  const { page } = game;
  const press = (selector, index = 0) => page.locator(selector).filter({ visible: true }).nth(index).click();
  const show = async (name, selector) => {
    await page.locator(selector).first().waitFor();
    await check(name);
  };
  await check('first screen');
  await press('.choices .quiet');
  await show('lessons', '.lessons');
  await press('.lessons button', 9);
  await show('lesson', '.exercise');
  await game.call('play', 'c1-c4');
  await show('wrong try', '.remark.wrong');
  await press('.exercise .sign');
  for (const [index, name] of [
    [1, 'puzzles'],
    [2, 'history'],
  ]) {
    await press('.tabs:not(.games) button', index);
    await show(name, `.${name}`);
  }

  await game.call('newGame', { rules: 'scripta pieces=2', position: '5:2 8:1,30:1 light', ...ROLLS_631 });
  await press('.ask-hint');
  await show('hint', '.mark.ring');
  await press('.more');
  await check('menu');
  await press('.menu .coaching');
  await show('best moves', '.ranking-slot li');
  await press('.ranking-slot .sign');
  await game.call(
    'load',
    'Rules: scripta pieces=2\nPosition: 5:2 8:1,30:1 light\n631 6:5-11 3:11-14 1:14-15\nResult: dark resign',
  );
  await check('result');
  await press('.ask-review');
  await show('review', '.moment');
  await press('.review .sign');

  await game.call(
    'openLink',
    planLink({ title: '', tasks: ['scripta-12'], hints: true, undo: true, seed: '', language: '' }),
  );
  await show('nickname', '.page input');
  await page.locator('.page input').fill('Livia');
  await press('.lead');
  await show('game in a class', '.task-slot .heading');
  await press('.task-slot button');
  await show('card', '.qr');
  await game.call('openLink', await page.locator('details input').inputValue());
  await show('class table', '.callout');
  for (const door of [0, 2, 4, 6, 7]) {
    await press('.back');
    if (door === 0) await check('teachers');
    await press('.doors button', door);
    await show(`door ${door}`, '.back');
  }
}

for (const [width, height, colorScheme] of [
  [1024, 768, 'light'],
  [390, 844, 'dark'],
]) {
  test(`axe finds nothing in the guide, ${width} wide and ${colorScheme}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await game.open({}, { dangers: 'on' });
    await page.evaluate(axe.source);
    await tour(game, async (screen) => expect.soft(await violations(page), screen).toEqual([]));
  });
}

/** Each word is about two fifths longer, which is more than any real language needs. */
function lengthen(english) {
  const longer = (text) =>
    text.replace(/\{[^}]*\}?|[A-Za-z]{3,}/g, (word) =>
      word.startsWith('{') ? word : word + 'ëñöüé'.slice(0, Math.round(0.4 * word.length)),
    );
  return {
    'xx.ftl': english.replace(/^([\w-]+ = | +\*?\[\w+\] | {4}(?=[A-Z]))(.*)$/gm, (line, start, text) =>
      /^(product|\w+i-title|scripta-title)/.test(start) ? line : start + longer(text),
    ),
  };
}

test('layouts hold in a long pseudo-language', async ({ page, serve }, testInfo) => {
  const game = new Game(page, (await serve({ folder: await buildWithTexts(testInfo, lengthen) })).address);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [width, height] of [
    [320, 568],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await game.open({ lang: 'xx', storage: 'none' });
    await expect(page.locator('.home h2')).toContainText('Twoë boardëñ');
    await tour(game, async (screen) =>
      expect.soft(await game.element.evaluate(misfits), `${screen}, ${width} wide`).toEqual([]),
    );
  }
});
