// Tables for a spreadsheet.

/** Where a spreadsheet might start a formula: also after a sign that its language splits cells at. */
const FORMULA = /(^|[;,\t\r\n])([\s"]*)(?=[=+\-@＝＋－＠])/g;

/** @param {string | number} value */
const cell = (value) =>
  typeof value === 'number' ? value : `"${value.replace(FORMULA, "$1'$2").replaceAll('"', '""')}"`;

/**
 * With the mark by which Excel knows UTF-8.
 * @param {(string | number)[][]} rows
 */
export const csv = (rows) => `\uFEFF${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
