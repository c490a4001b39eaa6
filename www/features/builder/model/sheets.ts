// The translator's table, as a file.

import readExcelFile from 'read-excel-file/universal';
import writeExcelFile from 'write-excel-file/universal';
import { MOST, type OwnLanguage, checkSize, textOf } from '../../exhibit/model/format.ts';
import { Refusal } from '../../exhibit/model/refusal.ts';
import { type Cell, type TableRow, csvRows } from './csv-rows.ts';
import { type Fault, type Row, faultIn, tidied } from './rows.ts';

interface RowProblem extends Fault {
  line: number;
  key: string;
}

export interface Translations {
  words: Record<string, string>;
  problems: RowProblem[];
}

interface Sheet {
  rows: TableRow[];
  isCsv: boolean;
}

interface Entry {
  line: number;
  key: string;
  text: string;
  /** The id of a message. */
  misread?: string;
}

const MOST_MEGABYTES = 2;
const SEPARATORS = [',', ';', '\t', '|'];
/** What a formula that fails leaves, in any language: `#N/A`, `#ДЕЛ/0!`, `#¿NOMBRE?`, `#####`. */
const FORMULA_ERROR = /^(#[¡¿]?\p{Lu}[\p{Lu}\d#/_. ]*[?!]?|#{3,}|Err: ?\d+)$/u;

/** An Excel workbook, since that keeps every letter and never takes a text for a formula. */
export function writeTable(
  rows: Row[],
  { tag, base = tag, words }: OwnLanguage,
  noteOf: (row: Row) => string,
): Promise<Blob> {
  const head = ['key', `original (${base})`, `translation (${tag})`, 'note'].map((value) => ({
    value,
    fontWeight: 'bold' as const,
  }));
  const cells = (row: Row) =>
    [row.key, row.original, words[row.key] ?? '', noteOf(row)].map((value) => ({
      value,
      type: String,
      format: '@',
      wrap: true,
      alignVertical: 'top' as const,
    }));
  const columns = [30, 60, 60, 40].map((width) => ({ width }));
  return writeExcelFile([head, ...rows.map(cells)], { columns, stickyRowsCount: 1 }).toBlob();
}

const textIn = (cell: Cell): string =>
  String(cell ?? '')
    .replace(/[\u200b\ufeff]/g, '')
    .trim();

const keyIn = (cell: Cell): string => textIn(cell).replace(/\s+/g, ' ');

/** Each way in which the file might hold the table. */
async function sheetsIn(file: File, isKey: (text: string) => boolean): Promise<Sheet[]> {
  if (/\.(xlsx?|ods|numbers)$/i.test(file.name)) {
    const sheets = await readExcelFile(file).catch(() => Promise.reject(new Refusal('words-not-table')));
    return sheets.map(({ data }) => ({ rows: data.map((cells) => ({ cells })), isCsv: false }));
  }
  const text = await textOf(file);
  return SEPARATORS.map((delimiter) => ({ rows: csvRows(text, delimiter, isKey), isCsv: true }));
}

/** Why the cell in a column may not be what the translator wrote. `width` is how many cells the row may have. */
function misreadingOf({ cells, hasBadQuotes }: TableRow, column: number, width: number): string | undefined {
  const cell = cells[column];
  if (hasBadQuotes) return 'words-quotes';
  // A comma outside quotation marks cuts a sentence short.
  if (textIn(cell) && cells.slice(width).some(textIn)) return 'words-extra-cells';
  const isConverted = cell instanceof Date || typeof cell === 'boolean';
  return isConverted || FORMULA_ERROR.test(textIn(cell)) ? 'words-not-text' : undefined;
}

/** The rows below the headings. */
function entriesIn(sheets: Sheet[], tag: string): Entry[] {
  for (const { rows, isCsv } of sheets) {
    for (const [index, { cells }] of rows.entries()) {
      const head = cells.map((cell) => textIn(cell).toLowerCase());
      const keys = head.indexOf('key');
      const texts = head.findIndex((cell) => /^translation\b/.test(cell));
      if (keys < 0 || texts < 0) continue;
      const found = /\(\s*([\w-]+)\s*\)/.exec(head[texts])?.[1] ?? tag;
      if (found.toLowerCase() !== tag.toLowerCase()) throw new Refusal('words-other-language', { found, tag });
      const entries = rows.map((row, rowIndex) => ({
        line: rowIndex + 1,
        key: keyIn(row.cells[keys]),
        text: tidied(String(row.cells[texts] ?? '')),
        misread: misreadingOf(row, texts, isCsv ? head.length : Infinity),
      }));
      return entries
        .slice(index + 1)
        .filter(({ key, text, misread }) => (text || misread) && key.toLowerCase() !== 'key');
    }
  }
  throw new Refusal('words-no-headings');
}

/** `earlier` is an earlier row's translation. */
function faultInEntry({ text, misread }: Entry, row: Row | undefined, earlier: string | undefined): Fault | undefined {
  if (misread) return { why: misread };
  if (!row) return { why: 'words-no-key' };
  if (earlier !== undefined && earlier !== text) return { why: 'words-twice' };
  return !row.mostLetters && text.length > MOST.wordLetters ? { why: 'words-not-text' } : faultIn(row, text);
}

/** A row with a problem is left out, and the others are taken. */
export async function readTable(file: File, rows: Row[], tag: string): Promise<Translations> {
  checkSize(file.size, MOST_MEGABYTES);
  const byKey = new Map(rows.map((row) => [row.key, row]));
  const words: Record<string, string> = {};
  const problems: RowProblem[] = [];
  const sheets = await sheetsIn(file, (text) => byKey.has(keyIn(text)));
  for (const entry of entriesIn(sheets, tag)) {
    const { line, key, text } = entry;
    const fault = faultInEntry(entry, byKey.get(key), words[key]);
    if (fault) problems.push({ line, key: key.slice(0, 60), ...fault });
    else words[key] = text;
  }
  return { words, problems };
}
