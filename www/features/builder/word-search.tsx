// Finds sentences, and has a field for each.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Tick } from '../../ui/fields.tsx';
import { Row as ButtonRow } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { MOST, type OwnLanguage } from '../exhibit/model/format.ts';
import { Caution, TypedField } from './fields.tsx';
import { useBuilder } from './hooks.ts';
import { type Fault, type Row, faultIn, gapsIn, tidied } from './model/rows.ts';

const AT_A_TIME = 20;

type Words = OwnLanguage['words'];

interface Search {
  query: string;
  onlyGaps: boolean;
}

function rowsFound(rows: Row[], words: Words, { query, onlyGaps }: Search): Row[] {
  if (!query && !onlyGaps) return [];
  const wanted = query.toLowerCase();
  const candidates = onlyGaps ? gapsIn(rows, words) : rows;
  return candidates.filter(({ key, original }) =>
    [key, original, words[key]].join('\n').toLowerCase().includes(wanted),
  );
}

interface WordFieldProps {
  row: Row;
  language: OwnLanguage;
  note: string;
  onChange: (translation: string) => void;
}

/** A faulty translation stays in the field, and is not stored. */
function WordField({ row, language, note, onChange }: WordFieldProps) {
  const { text } = useBuilder();
  const stored = language.words[row.key];
  const [fault, setFault] = useState<Fault>();
  useLayoutEffect(() => setFault(undefined), [stored]);

  function change(typed = ''): void {
    const found = typed ? faultIn(row, tidied(typed)) : undefined;
    setFault(found);
    if (!found) onChange(tidied(typed));
  }

  return (
    <div>
      <TypedField
        label={row.original}
        value={stored}
        maxLength={row.mostLetters ?? MOST.wordLetters}
        rows={2}
        lang={language.tag}
        onChange={change}
      />
      <Hint>{note}</Hint>
      <Caution>{fault && text(fault.why, { name: fault.name ?? '' })}</Caution>
    </div>
  );
}

interface WordSearchProps {
  language: OwnLanguage;
  rows: Row[];
  /** One of our own languages has none. */
  hasGaps: boolean;
  noteOf: (row: Row) => string;
  onChange: (news: Words) => void;
}

export function WordSearch({ language, rows, hasGaps, noteOf, onChange }: WordSearchProps) {
  const { text } = useBuilder();
  const [search, setSearch] = useState<Search>({ query: '', onlyGaps: false });
  const [most, setMost] = useState(AT_A_TIME);
  // A row must not leave the list because of what is typed into it, so those that were edited stay until the next search.
  const [editedKeys, setEditedKeys] = useState<string[]>([]);
  const matching = new Set(rowsFound(rows, language.words, search));
  const found = rows.filter((row) => matching.has(row) || editedKeys.includes(row.key));

  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (most > AT_A_TIME) list.current?.querySelectorAll('textarea')[most - AT_A_TIME]?.focus();
  }, [most]);

  function changeSearch(change: Partial<Search>): void {
    setSearch({ ...search, ...change });
    setMost(AT_A_TIME);
    setEditedKeys([]);
  }

  function translate({ key }: Row, translation: string): void {
    if (!editedKeys.includes(key)) setEditedKeys([...editedKeys, key]);
    onChange({ [key]: translation });
  }

  return (
    <>
      <TypedField
        label={text('words-search')}
        type="search"
        value={search.query}
        onChange={(query = '') => changeSearch({ query })}
      />
      {hasGaps && (
        <Tick isOn={search.onlyGaps} onChange={(onlyGaps) => changeSearch({ onlyGaps })}>
          {text('words-only-gaps')}
        </Tick>
      )}
      <div ref={list} class="stack">
        {found.slice(0, most).map((row) => (
          <WordField
            key={row.key}
            row={row}
            language={language}
            note={noteOf(row)}
            onChange={(translation) => translate(row, translation)}
          />
        ))}
        {found.length > most && (
          <ButtonRow>
            <Button onClick={() => setMost(most + AT_A_TIME)}>{text('button-more')}</Button>
          </ButtonRow>
        )}
        {search.query !== '' && found.length === 0 && <Hint>{text('words-none')}</Hint>}
      </div>
    </>
  );
}
