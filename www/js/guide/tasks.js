// Lessons and puzzles as www/tasks has them, and the games that a teacher can set.

export const GAMES = ['latrunculi', 'scripta'];
export const GRADES = [1, 2, 3];
/** 0 is a second pupil. */
const OPPONENTS = [1, 2, 3, 0];

/**
 * @typedef {object} Task
 * @property {string} name
 * @property {'lesson' | 'puzzle' | 'game'} kind
 * @property {string} game
 * @property {number} number among its game's lessons or puzzles
 * @property {number} grade
 * @property {string} rules
 * @property {string} position
 * @property {string} dice
 * @property {string} goals
 * @property {string} answer
 * @property {number} [opponent] if it is a whole game
 * @property {string} [preset]
 */

/** @param {string} line */
function readTask(line) {
  const [name, grade, rules, position, dice, goals, answer] = line.split('|').map((column) => column.trim());
  const [, game, puzzle, number] = /^(\w+)-(puzzle-)?(\d+)$/.exec(name) ?? [];
  const opponent = goals.startsWith('game') ? Number(goals.slice('game'.length)) : undefined;
  /** @type {Task} */
  const task = {
    name,
    kind: puzzle ? 'puzzle' : 'lesson',
    game,
    number: Number(number),
    grade: Number(grade),
    rules,
    position,
    dice,
    goals,
    answer,
    opponent,
  };
  return task;
}

/**
 * @param {string} lines
 * @param {[string, string, string][]} presets
 * @returns {Record<string, Task>}
 */
export function readTasks(lines, presets) {
  const written = lines
    .split('\n')
    .filter((line) => /^\w/.test(line))
    .map(readTask);
  const games = presets.flatMap(([game, preset, rules]) =>
    OPPONENTS.map((opponent) => ({
      ...readTask(`${game}-0||${rules}|||game ${opponent}`),
      name: `${game}-game-${preset}-${opponent}`,
      kind: 'game',
      preset,
    })),
  );
  return Object.assign(
    Object.create(null),
    Object.fromEntries([...written, ...games].map((task) => [task.name, task])),
  );
}

/**
 * @param {Record<string, Task>} tasks
 * @param {string} game
 * @param {Task['kind']} kind
 */
export const tasksOf = (tasks, game, kind) =>
  Object.values(tasks).filter((task) => task.game === game && task.kind === kind);
