// The tables of a review: how well each side played, and how lucky it was.

import type { Grade } from 'built:engine';
import type { Side, WholeGame } from 'built:page';
import { type App, useApp } from '../../ui/app.ts';
import { Heading } from '../../ui/layout.tsx';
import { Table } from '../../ui/table.tsx';
import { Hint, Paragraph, Span } from '../../ui/text.tsx';
import { percent } from '../../ui/words.ts';
import { SIDES, type WeighedMove, accuracyOf, causeOf, movesOf, totalOf } from './findings.ts';
import { GradeKey } from './graph.tsx';

const GRADES: Grade[] = ['inaccuracy', 'mistake', 'blunder'];

interface ScoresProps {
  game: WholeGame;
  moves: WeighedMove[];
}

function playerInWords({ text, say }: App, game: WholeGame, side: Side): string {
  const colour = text(`side-${side}`);
  const name = say(game[side].name);
  return name === colour ? name : `${colour}: ${name}`;
}

export function Scores({ game, moves }: ScoresProps) {
  const app = useApp();
  const bySide = SIDES.map((side) => movesOf(moves, side));
  const accuracies = bySide.map(accuracyOf).map((share) => (share === undefined ? '–' : percent(app, share)));
  const counts = GRADES.map((grade) => ({
    key: grade,
    cells: [
      <Span>
        <GradeKey grade={grade} />
        {` ${app.text(`review-${grade}-count`)}`}
      </Span>,
      ...bySide.map((own) => String(own.filter((move) => move.grade === grade).length)),
    ],
  }));
  return (
    <div class="scores">
      <Table
        head={['', ...SIDES.map((side) => playerInWords(app, game, side))]}
        rows={[{ key: 'accuracy', cells: [app.text('review-accuracy'), ...accuracies] }, ...counts]}
      />
      <Hint>{app.text('review-accuracy-note')}</Hint>
    </div>
  );
}

export function LuckAndSkill({ game, moves }: ScoresProps) {
  const app = useApp();
  const { text, language } = app;
  const { cause, side: favoured } = causeOf(moves);
  const points = (thousandths: number): string =>
    Math.round(thousandths / 10).toLocaleString([language.tag, 'en'], { signDisplay: 'exceptZero' });
  const rows = SIDES.map((side) => ({
    key: side,
    cells: [
      playerInWords(app, game, side),
      points(totalOf(moves, side, 'luck')),
      points(-totalOf(moves, side, 'loss')),
    ],
  }));
  return (
    <>
      <Heading>{text('review-luck-title')}</Heading>
      <Paragraph>{text(`review-by-${cause}`, { side: text(`side-${favoured}`) })}</Paragraph>
      <Table head={[text('review-player'), text('review-luck'), text('review-skill')]} rows={rows} />
      <Hint>{text('review-luck-note')}</Hint>
    </>
  );
}
