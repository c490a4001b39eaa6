// The lessons and puzzles that are shipped.

import { readFileSync } from 'node:fs';

function read(file) {
  const rows = readFileSync(`www/tasks/${file}.txt`, 'utf8')
    .split('\n')
    .filter((line) => /^\w/.test(line));
  const named = ([name, , rules, position, , goals, answer, last = '']) => ({
    name,
    rules,
    position,
    goals,
    answer,
    ...(['lessons', 'advice'].includes(file) ? { wrong: last } : { themes: last.split(' ').filter(Boolean) }),
  });
  return rows.map((line) => named(line.split('|').map((column) => column.trim())));
}

export const [LESSONS, PUZZLES, DAILY, ADVICE] = ['lessons', 'puzzles', 'daily', 'advice'].map(read);
export const MORE_PUZZLES = read('more-puzzles');

export const remark = (game) => game.page.locator('.remark');

/** Plays a lesson's answer once it is on the board, and goes on. */
export async function solve(game, name) {
  const { position, answer } = [...LESSONS, ...ADVICE].find((lesson) => lesson.name === name);
  await game.page.waitForFunction(
    (start) => document.querySelector('lusoria-game').state?.position === start,
    position,
  );
  await game.call('play', answer);
  await game.page.locator('.solved .strong').click();
}

/** Waits for one of any batch. */
export async function puzzleOnBoard(game) {
  await game.page.locator('.exercise.trying').waitFor();
  const { position } = await game.state();
  return [...PUZZLES, ...MORE_PUZZLES].find((puzzle) => puzzle.position === position);
}
