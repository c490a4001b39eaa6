import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { puzzleFiles } from '../../xtask/js/site/puzzles.js';
import { MORE_PUZZLES } from '../browser/support/tasks.js';

test('the index and the batches hold each puzzle once, and agree on where it is', () => {
  const { 'puzzle-index.txt': index, ...batches } = puzzleFiles(readFileSync('www/tasks/more-puzzles.txt', 'utf8'));
  const found = index.split('\n\n').flatMap((part, batch) =>
    part.split('\n').map((entry, row) => {
      const [name, , , ...themes] = entry.split(' ');
      const [ownName, , rules, position, , goals, answer] = batches[`puzzles-${batch}.txt`].split('\n')[row].split('|');
      expect(ownName).toBe(name);
      return { name, rules, position, goals, answer, themes };
    }),
  );
  expect(found).toHaveLength(550);
  expect(new Set(found)).toEqual(new Set(MORE_PUZZLES));
});
