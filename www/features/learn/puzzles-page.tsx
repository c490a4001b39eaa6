// A player's puzzles at one game: the next one, their rating, and the other ways to practise.

import type { PuzzleReport } from 'built:engine';
import type { GameKind } from 'built:page';
import { useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { GamePage } from '../../ui/game-page.tsx';
import { Heading } from '../../ui/layout.tsx';
import { RatingGraph } from '../../ui/rating-graph.tsx';
import { Hint, Paragraph, Small } from '../../ui/text.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { isDone } from './curriculum.ts';
import { DailyEntry } from './daily-entry.tsx';
import { MistakesEntry } from './own-mistakes.tsx';
import { settledRatings, shownRatings } from './puzzles/shown-rating.ts';
import { ALL } from './puzzles/list-page.tsx';
import { MISSED, type PuzzleLog } from './puzzles/log.ts';
import type { Practice } from './puzzles/practice.ts';
import type { PuzzleEntry } from './collection.ts';
import { Themes, commonThemesOf } from './puzzles/themes.tsx';
import { useAnswer } from './puzzles/use-answer.ts';
import { Way } from './puzzles/way.tsx';

/** The graph shows so many of the latest ratings. */
const MOST_RATINGS = 100;

interface PuzzlesProps {
  /** Those of this game. */
  puzzles: PuzzleEntry[];
  game: GameKind;
  log: PuzzleLog;
  practice: Practice;
}

/** A dot for each puzzle of the first guess. It fills with every try, whether or not that was a solve. */
function Tries({ tried, count }: { tried: number; count: number }) {
  const label = useApp().text('puzzles-tried', { tried, count });
  return (
    <div class="first-tries">
      <div aria-hidden="true">
        {Array.from({ length: count }, (_, index) => (
          <i key={index} class={index < tried ? 'tried' : undefined} />
        ))}
      </div>
      <Small>{label}</Small>
    </div>
  );
}

/** The rating that everybody starts with says nothing about the player. */
function figureOf(report: PuzzleReport | undefined): string {
  if (!report) return '\u00a0';
  return report.ratings.length > 1 ? String(shownRatings(report).at(-1)) : '?';
}

/** It has its room before the report has come, so that the button below stays put. */
function Rating({ report }: { report: PuzzleReport | undefined }) {
  const { text } = useApp();
  const figure = figureOf(report);
  const settled = report ? settledRatings(report) : [];
  const isGuess = report && settled.length === 0;
  return (
    <div class="puzzle-rating">
      <Heading>{text('puzzles-rating')}</Heading>
      <Paragraph class="figure">
        <b key={figure}>{figure}</b>
        <Small>{isGuess ? ` ${text('puzzles-rating-guess')}` : '\u00a0'}</Small>
      </Paragraph>
      {isGuess && <Tries tried={report.ratings.length - 1} count={report.settlesAfter} />}
      {settled.length > 1 && <RatingGraph ratings={settled.slice(-MOST_RATINGS)} />}
    </div>
  );
}

function noteOf(report: PuzzleReport | undefined, hasRating: boolean): string {
  if (report?.hasNew === false) return 'puzzles-all-tried';
  if (!hasRating) return 'puzzles-fitting';
  return report && settledRatings(report).length > 0 ? 'puzzles-rating-note' : 'puzzles-guess-note';
}

function NextPuzzle({ report, onOpen }: { report: PuzzleReport | undefined; onOpen: () => void }) {
  const { text, ask, views } = useApp();
  const hasRating = ask('keepsPuzzles');
  return (
    <section class="puzzle-card">
      {hasRating && <Rating report={report} />}
      <Button class="strong lead next-puzzle" onClick={onOpen}>
        {text('puzzles-next')}
      </Button>
      <Hint>{text(noteOf(report, hasRating))}</Hint>
      {views.class.value.link && <Hint>{text('puzzles-in-class')}</Hint>}
    </section>
  );
}

export function PuzzlesPage({ puzzles, game, log, practice }: PuzzlesProps) {
  const app = useApp();
  const { text, router } = app;
  // Another tab may try a puzzle, or become another player.
  const stored = JSON.stringify(useQuery('puzzleEntries'));
  const report = useAnswer(() => log.report(game), stored);
  const done = puzzles.filter((puzzle) => isDone(app, puzzle)).length;
  const themes = commonThemesOf(puzzles.filter(({ course }) => course === game));
  const weak = report?.themes.filter(({ name, standing }) => standing === 'weak' && themes.includes(name)) ?? [];
  return (
    <GamePage game={game} section="puzzles">
      <NextPuzzle report={report} onOpen={() => practice.next(game)} />
      <div class="puzzle-ways">
        <DailyEntry log={log} />
        <Way
          sign="hourglass"
          label={text('run-title')}
          note={report?.best ? text('run-best', { count: report.best }) : text('run-invitation')}
          onClick={() => router.go({ run: game })}
        />
        <Way
          sign="tiles"
          label={text('theme-all')}
          note={text('learn-progress', { done, count: puzzles.length })}
          onClick={() => router.go({ puzzles: [game, ALL] })}
        />
        <MistakesEntry game={game} />
        {report && report.due > 0 && (
          <Way
            sign="again"
            label={text('puzzles-second-chance')}
            note={text('puzzles-due', { count: report.due })}
            onClick={() => practice.next(game, MISSED)}
          />
        )}
        {weak.map(({ name }) => (
          <Way
            key={name}
            sign="target"
            label={text(`theme-${name}`)}
            note={text('theme-is-weak')}
            onClick={() => practice.next(game, name)}
          />
        ))}
      </div>
      <Themes names={themes} results={report?.themes ?? []} onOpen={(theme) => practice.next(game, theme)} />
    </GamePage>
  );
}
