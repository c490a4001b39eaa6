// How the player does at each theme, and the way to practise it.

import type { Theme } from 'built:engine';
import { useApp } from '../../../ui/app.ts';
import { Button } from '../../../ui/button.tsx';
import { Heading } from '../../../ui/layout.tsx';
import { Hint, Small, Span } from '../../../ui/text.tsx';
import type { PuzzleEntry } from '../collection.ts';
import { withTheme } from '../curriculum.ts';

/** Fewer would come round again at once. */
const LEAST_PUZZLES = 4;

export function themesOf(puzzles: PuzzleEntry[]): string[] {
  return [...new Set(puzzles.flatMap((puzzle) => puzzle.themes))];
}

/** Those that can be practised. */
export function commonThemesOf(puzzles: PuzzleEntry[]): string[] {
  return themesOf(puzzles).filter((theme) => withTheme(puzzles, theme).length >= LEAST_PUZZLES);
}

function ThemeEntry({ name, result, onOpen }: { name: string; result?: Theme; onOpen: () => void }) {
  const { text } = useApp();
  const standing = result?.standing ?? 'usual';
  return (
    <li>
      <Button class={`is-${standing}`} data-theme={name} onClick={onOpen}>
        <Span>{text(`theme-${name}`)}</Span>
        {standing !== 'usual' && <Small class="theme-standing">{` ${text(`theme-is-${standing}`)}`}</Small>}
        <Small class="idea">{` ${text(`theme-${name}-idea`)}`}</Small>
        {result && (
          <span class="theme-bar">
            <i style={{ width: `${(100 * result.solved) / result.tried}%` }} />
          </span>
        )}
        {result && <Small>{` ${text('task-number', { number: result.solved, count: result.tried })}`}</Small>}
      </Button>
    </li>
  );
}

interface ThemesProps {
  names: string[];
  results: Theme[];
  onOpen: (theme: string) => void;
}

export function Themes({ names, results, onOpen }: ThemesProps) {
  const { text } = useApp();
  const resultOf = (name: string): Theme | undefined => results.find((result) => result.name === name);
  return (
    <>
      <Heading>{text('themes-title')}</Heading>
      {results.length > 0 && <Hint>{text('themes-note')}</Hint>}
      <ul class="themes">
        {names.map((name) => (
          <ThemeEntry key={name} name={name} result={resultOf(name)} onOpen={() => onOpen(name)} />
        ))}
      </ul>
    </>
  );
}
