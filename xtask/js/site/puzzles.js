// Splits the larger collection of puzzles into an index and batches, which www/features/learn/collection.ts reads.

/** Each batch also costs its name in the first download. */
const BATCH_SIZE = 70;
const GRADE = 1;
/** The columns that only the index holds come last. */
const THEMES = 7;
const DIFFICULTY = 8;

/** @param {string[]} row */
const courseOf = ([name]) => name.split('-')[0];

/**
 * A batch holds puzzles of like difficulty, so that a player needs few of them.
 * @param {string} file
 * @returns {Record<string, string>} each file's text
 */
export function puzzleFiles(file) {
  const lines = file.split('\n').filter((line) => /^\w/.test(line));
  const rows = lines.map((line) => line.split('|').map((column) => column.trim()));
  rows.sort((a, b) => courseOf(a).localeCompare(courseOf(b), 'en') || Number(a[DIFFICULTY]) - Number(b[DIFFICULTY]));
  /** @type {Record<string, string>} */
  const files = {};
  const index = [];
  for (let first = 0; first < rows.length; first += BATCH_SIZE) {
    const batch = rows.slice(first, first + BATCH_SIZE);
    files[`puzzles-${index.length}.txt`] = batch.map((row) => row.slice(0, THEMES).join('|')).join('\n');
    index.push(batch.map((row) => `${row[0]} ${row[GRADE]} ${row[DIFFICULTY]} ${row[THEMES]}`).join('\n'));
  }
  return { ...files, 'puzzle-index.txt': index.join('\n\n') };
}
