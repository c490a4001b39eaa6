// Four lessons of 40 minutes. Their words are in the language files.

import type { Page } from 'built:page';

export interface LessonPlan {
  /** For each step. */
  minutes: number[];
  tasks: string[];
  /** Each is the id of a button's message, and the page that it opens. */
  tools: [label: string, page: Page][];
  /** The exercises on its worksheet. */
  onPaper: string[];
}

const numbered = (stem: string, numbers: number[]): string[] => numbers.map((number) => `${stem}-${number}`);

export const LESSON_PLANS = new Map<string, LessonPlan>([
  [
    'history',
    {
      minutes: [4, 8, 15, 8, 5],
      tasks: ['page-history-latrunculi', ...numbered('latrunculi', [1, 2, 4, 5, 6, 10, 11, 12])],
      tools: [['home-history', { history: 'latrunculi' }]],
      onPaper: numbered('latrunculi', [2, 4]),
    },
  ],
  [
    'maths',
    {
      minutes: [3, 10, 8, 8, 11],
      tasks: ['page-lab', ...numbered('scripta', [1, 2, 3, 4, 5, 7, 11]), 'page-hits', 'scripta-12'],
      tools: [['lab-title', { teacher: { page: 'lab' } }]],
      onPaper: numbered('scripta-puzzle', [1, 2]),
    },
  ],
  [
    'latin',
    {
      minutes: [4, 8, 3, 9, 12, 4],
      tasks: [
        'page-history-scripta',
        'page-compose',
        ...numbered('scripta', [1, 2, 3, 4, 5, 11]),
        'scripta-game-short-0',
      ],
      tools: [
        ['home-history', { history: 'scripta' }],
        ['compose-title', { teacher: { page: 'compose' } }],
      ],
      onPaper: numbered('scripta', [1, 3]),
    },
  ],
  [
    'tournament',
    {
      minutes: [6, 3, 9, 17, 5],
      tasks: numbered('latrunculi', [1, 2, 4]),
      tools: [['tournament-title', { teacher: { page: 'tournaments' } }]],
      onPaper: numbered('latrunculi-puzzle', [1, 2]),
    },
  ],
]);
