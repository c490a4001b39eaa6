// The way into the teacher's kit.

import { button, make } from '../../dom.js';
import { showResults } from '../class/results.js';
import { page } from '../widgets.js';
import { composerPage } from './composer.js';
import { diceLabPage } from './dice-lab.js';
import { plannerPage } from './planner.js';
import { PLANS, planPage } from './plans.js';
import { printablesPage } from './printables.js';

/** @param {import('../index.js').Guide} guide */
export function teachersPage(guide) {
  const { text } = guide;
  /** @type {(title: string, hint: string | undefined, open: () => void) => HTMLElement} */
  const door = (title, hint, open) => button([text(title), hint && make('small', {}, text(hint))], open);
  return page(
    text('home-teachers'),
    make('p', {}, text('teachers-intro')),
    make(
      'div.doors',
      {},
      door('teachers-planner', 'teachers-planner-hint', () => guide.show(() => plannerPage(guide))),
      door('teachers-results', 'teachers-results-hint', () => showResults(guide)),
      door('teachers-print', 'teachers-print-hint', () => guide.show(() => printablesPage(guide))),
    ),
    make('h3', {}, text('teachers-plans')),
    make(
      'div.doors',
      {},
      Object.keys(PLANS).map((name) =>
        door(`plan-${name}-title`, undefined, () => guide.show(() => planPage(guide, name))),
      ),
    ),
    make('h3', {}, text('teachers-tools')),
    make(
      'div.doors',
      {},
      door('lab-title', 'lab-hint', () => guide.show(() => diceLabPage(guide))),
      door('compose-title', 'compose-hint', () => guide.show(() => composerPage(guide))),
    ),
  );
}
