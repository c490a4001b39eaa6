// A board on a page to read, or on paper.

import type { Annotation, GameKind, Move, Picture } from 'built:page';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lookUp, useApp } from './app.ts';
import { useDrawing } from './picture.tsx';
import { listInWords } from './words.ts';

const SIZES: Record<GameKind, number[]> = { latrunculi: [340, 340], scripta: [480, 290] };

interface DiagramProps {
  rules: string;
  /** None for a bare board. */
  position?: string;
  dice?: Picture['dice'];
  inscription?: string;
  marks?: Annotation[];
  /** Width and height in pixels. Without them, styles set its size. */
  size?: number[];
  isForPaper?: boolean;
  /** Hears the radius of a piece. */
  onDrawn?: (radius: number) => void;
}

export function arrowsOf(move: Move | undefined, kind: Annotation['kind'] = 'better'): Annotation[] {
  return move?.steps.map(({ from, to }) => ({ kind, at: from, to })) ?? [];
}

export function Diagram({
  rules,
  position,
  dice = [],
  inscription,
  marks = [],
  size,
  isForPaper,
  onDrawn,
}: DiagramProps) {
  const app = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  const picture = { rules, position, dice };
  const { game, armies } = lookUp('description', picture);
  const [width, height] = size ?? SIZES[game];
  const medium = isForPaper ? 'paper' : 'diagram';
  const radius = useDrawing(canvas, rules, {
    picture,
    width,
    height,
    medium,
    inscription: inscription || undefined,
    marks,
  });
  useLayoutEffect(() => onDrawn?.(radius), [onDrawn, radius]);

  const roll = dice.length ? ` ${app.text('print-dice', { dice: listInWords(app, dice.map(String)) })}` : '';
  const label = position ? app.say(armies) + roll : inscription || app.text('board');
  return (
    <div class={`diagram ${game}`} role="img" aria-label={label} style={size && { width: `${width}px` }}>
      <canvas ref={canvas} />
    </div>
  );
}
