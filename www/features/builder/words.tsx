// Changing the game's own sentences: one at a time, or through a translator's table.

import type { Phrase } from 'built:page';
import { notForVisitors } from 'built:builder';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { saveAs } from '../../ui/files.ts';
import { Row as ButtonRow } from '../../ui/layout.tsx';
import { Hint, Paragraph, Problem, Text } from '../../ui/text.tsx';
import type { Translate } from '../../ui/texts.ts';
import type { OwnLanguage } from '../exhibit/model/format.ts';
import { explain } from './builder.ts';
import { EditedLanguageField, FilePicker } from './fields.tsx';
import { useBuilder } from './hooks.ts';
import type { BuilderHost } from './host.ts';
import { ownRows, ownTranslations, takeOwnTexts } from './model/own-rows.ts';
import { type Row, changedIn, changesOnly, gapsIn, pluralExamples, reworded, rowsOf } from './model/rows.ts';
import { type Translations, readTable, writeTable } from './model/sheets.ts';
import { WordSearch } from './word-search.tsx';

/** What a visitor reads before anything else. */
const FIRST_SEEN = /^(aim|kiosk)-/;
/** These stand inside other sentences. */
const FRAGMENT = /^(name|list|place|side)-/;

type Report = Translations | { refusal: Phrase };

async function loadRows(host: BuilderHost, tag: string, base: string): Promise<Row[]> {
  const parts = await Promise.all(
    ['play', 'dialogs', 'guide', 'roads'].map((part) => host.loadTextPart(`${base}-${part}`)),
  );
  const messages = parts.flatMap(({ body }) => body).filter(({ id }) => !notForVisitors.includes(id));
  messages.sort((a, b) => Number(FIRST_SEEN.test(b.id)) - Number(FIRST_SEEN.test(a.id)));
  return rowsOf(messages, tag);
}

function noteOn(row: Row, examples: Map<string, number[]>, text: Translate): string {
  const { id, conditions, isOptional, mostLetters } = row;
  if (mostLetters) return text('words-note-own', { name: text(`builder-text-${id}`), most: mostLetters });
  const cases = conditions.map(([name, value]) => `${name} = ${examples.get(value)?.join(', ') ?? value}`);
  const notes: string[] = [];
  if (cases.length > 0)
    notes.push(text(isOptional ? 'words-note-optional' : 'words-note', { cases: cases.join('; ') }));
  if (FRAGMENT.test(id)) notes.push(text('words-note-fragment'));
  return notes.join(' ');
}

function ImportReport({ report }: { report: Report }) {
  const { text, say } = useBuilder();
  if ('refusal' in report) return <Paragraph class="problem">{say(report.refusal)}</Paragraph>;
  const { words, problems } = report;
  return (
    <>
      <Paragraph>{text('words-taken', { count: Object.keys(words).length, left: problems.length })}</Paragraph>
      {problems.length > 0 && (
        <ul class="problem" tabIndex={0}>
          {problems.map(({ line, key, why, name = '' }) => (
            <li key={line}>
              <Text>{text('words-line', { line: String(line), key, why: text(why, { name }) })}</Text>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function WordsEditor({ language, rows }: { language: OwnLanguage; rows: Row[] }) {
  const builder = useBuilder();
  const { text, exhibit } = builder;
  const { tag, base = tag, words } = language;
  const isOurs = base === tag;
  const own = ownRows(exhibit, tag);
  const wording = isOurs ? undefined : exhibit.languages.find((each) => each.tag === base)?.words;
  const allRows = [...own, ...reworded(rows, wording ?? {})];
  const withOwnTexts = { ...language, words: { ...words, ...ownTranslations(exhibit, tag) } };
  const [report, setReport] = useState<Report>();
  const examples = useMemo(() => pluralExamples(tag), [tag]);
  const noteOf = (row: Row): string => noteOn(row, examples, text);
  const summary = isOurs
    ? text('words-changed', { count: changedIn(rows, words).length })
    : text('words-gaps', { gaps: gapsIn(allRows, withOwnTexts.words).length, count: gapsIn(allRows, {}).length });

  /** An empty text takes a translation away. */
  function take(news: Record<string, string>): void {
    builder.edit((edited) => {
      const copy = edited.languages.find((each) => each.tag === tag);
      if (!copy) return;
      const sentences = takeOwnTexts(edited, tag, news);
      const entries = Object.entries({ ...copy.words, ...sentences });
      const filled = Object.fromEntries(entries.filter(([, translation]) => translation));
      copy.words = isOurs ? changesOnly(rows, filled) : filled;
    });
  }

  async function exportTable(): Promise<void> {
    saveAs(`texts-${tag}.xlsx`, await writeTable(allRows, withOwnTexts, noteOf));
  }

  async function importTable(file: File): Promise<void> {
    try {
      // Not as reworded, since the table may have been saved before that.
      const translations = await readTable(file, [...own, ...rows], tag);
      take(translations.words);
      setReport(translations);
    } catch (error) {
      setReport({ refusal: explain(error) });
    }
  }

  return (
    <>
      <Paragraph role="status">{summary}</Paragraph>
      <ButtonRow>
        <Button onClick={() => void exportTable()}>{text('words-export')}</Button>
        <FilePicker label={text('words-import')} accept=".xlsx,.csv,.tsv,.txt" onPick={importTable} />
      </ButtonRow>
      <div class="report" role="status">
        {report && <ImportReport report={report} />}
      </div>
      <WordSearch
        language={withOwnTexts}
        rows={isOurs ? rows : allRows}
        hasGaps={!isOurs}
        noteOf={noteOf}
        onChange={take}
      />
    </>
  );
}

/** Needs a new key for another tag or base. */
function WordsLoader({ language }: { language: OwnLanguage }) {
  const { host, say } = useBuilder();
  const { tag, base = tag } = language;
  const [rows, setRows] = useState<Row[]>();
  const [failure, setFailure] = useState<Phrase>();
  useEffect(() => {
    loadRows(host, tag, base).then(setRows, (error) => setFailure(explain(error)));
  }, [host, tag, base]);

  return (
    <div class="stack">
      {rows && <WordsEditor language={language} rows={rows} />}
      {failure && <Problem>{say(failure)}</Problem>}
    </div>
  );
}

export function WordsSection() {
  const { text, edited } = useBuilder();
  return (
    <>
      <Hint>{text('words-hint')}</Hint>
      <EditedLanguageField />
      <WordsLoader key={`${edited.tag} ${edited.base}`} language={edited} />
    </>
  );
}
