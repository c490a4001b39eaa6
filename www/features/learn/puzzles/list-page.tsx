// Every puzzle of a game by its number, a few at a time.

import { signal } from '@preact/signals';
import type { GameKind } from 'built:page';
import { useApp } from '../../../ui/app.ts';
import { BackButton, Button } from '../../../ui/button.tsx';
import { SelectField } from '../../../ui/fields.tsx';
import { isOffered } from '../../../ui/game-page.tsx';
import { Heading, Page } from '../../../ui/layout.tsx';
import { GRADES } from '../../../ui/tasks.ts';
import { Hint } from '../../../ui/text.tsx';
import { withTheme } from '../curriculum.ts';
import { Entry, Progress } from '../lists.tsx';
import type { PuzzleEntry } from '../collection.ts';
import { themesOf } from './themes.tsx';

/** Stands for a theme in the route of the whole list. */
export const ALL = 'all';

const AT_FIRST = 24;
const AT_A_TIME = 48;

/** How many of each group are shown. It outlasts the page, so that the way back from a puzzle finds its number. */
const unrolled = signal<Partial<Record<string, number>>>({});

interface ListProps {
  /** Those of this game. */
  puzzles: PuzzleEntry[];
  game: GameKind;
  theme: string | undefined;
}

function ThemeChooser({ puzzles, game, theme }: ListProps) {
  const { text, router, host } = useApp();
  const options = themesOf(puzzles).map((value) => ({
    value,
    label: `${text(`theme-${value}`)} (${withTheme(puzzles, value).length})`,
  }));

  function choose(name: string): void {
    router.go({ puzzles: [game, name] });
    // That draws the page afresh, and gives its heading the focus.
    queueMicrotask(() => host.root.querySelector<HTMLElement>('.page select')?.focus());
  }

  return (
    <SelectField
      label={text('theme-title')}
      value={theme ?? ALL}
      options={[{ value: ALL, label: text('theme-all') }, ...options]}
      onChange={choose}
    />
  );
}

function Group({ title, note, puzzles, theme }: Omit<ListProps, 'game'> & { title: string; note?: string }) {
  const { text, host } = useApp();
  if (puzzles.length === 0) return null;
  const id = puzzles[0].name;
  const count = unrolled.value[id] ?? AT_FIRST;

  function showMore(): void {
    unrolled.value = { ...unrolled.value, [id]: count + AT_A_TIME };
    const firstNew = `[data-group="${id}"] li:nth-child(${count + 1}) button`;
    queueMicrotask(() => host.root.querySelector<HTMLElement>(firstNew)?.focus());
  }

  return (
    <section class="stack" aria-label={title} data-group={id}>
      <Heading>{title}</Heading>
      {note && <Hint>{note}</Hint>}
      <Progress tasks={puzzles} />
      <ul class="puzzles">
        {puzzles.slice(0, count).map((puzzle) => (
          <Entry key={puzzle.name} task={puzzle} label={String(puzzle.number)} theme={theme} />
        ))}
      </ul>
      {count < puzzles.length && (
        <Button class="quiet" onClick={showMore}>
          {text('puzzles-more')}
        </Button>
      )}
    </section>
  );
}

export function PuzzleListPage({ puzzles, game, theme: asked }: ListProps) {
  const app = useApp();
  const { text, router } = app;
  const theme = themesOf(puzzles).find((name) => name === asked);
  const shown = withTheme(puzzles, theme);
  const courses = [...new Set(shown.map(({ course }) => course))];
  const others = courses.filter((course) => course !== game && isOffered(app, 'ruleset', course));
  const back = <BackButton label={text('home-puzzles')} onClick={() => router.go({ puzzles: [game, undefined] })} />;
  return (
    <Page title={text(`${game}-title`)} navigation={back}>
      <ThemeChooser puzzles={puzzles} game={game} theme={theme} />
      {theme && <Hint>{text(`theme-${theme}-idea`)}</Hint>}
      {GRADES.map((grade) => (
        <Group
          key={grade}
          title={text(`puzzles-grade-${grade}`)}
          puzzles={shown.filter((puzzle) => puzzle.course === game && puzzle.grade === grade)}
          theme={theme}
        />
      ))}
      {others.map((course) => (
        <Group
          key={course}
          title={`${text(`ruleset-${course}`)}, ${text(`ruleset-${course}-after`)}`}
          note={text(`ruleset-${course}-line`)}
          puzzles={shown.filter((puzzle) => puzzle.course === course)}
          theme={theme}
        />
      ))}
    </Page>
  );
}
