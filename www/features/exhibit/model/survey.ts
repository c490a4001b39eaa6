// Where a board's cells are in its photograph. The unit is a square, or the distance between two points.

import { type Point, outerCorners, perspective } from './perspective.ts';

interface Board {
  isRace: boolean;
  rows: number;
  columns: number;
}

interface Spacing {
  /** Between the two words of a row. */
  gap: number;
  /** From one row to the next. */
  lane: number;
}

interface Survey extends Spacing {
  width: number;
  height: number;
  /** Where a place on the board is in the picture. */
  locate: (x: number, y: number) => Point;
  /** Where a cell's middle is in the picture. */
  cell: (column: number, row: number) => Point;
}

type Limits = [least: number, most: number];

/** From the first of a word's six points to its last. */
const WORD = 5;
/** Beyond these, a board could not be played on a small screen. */
const GAPS: Limits = [0, 3];
const LANES: Limits = [2, 2.9];

const clamp = (value: number, [least, most]: Limits): number => Math.min(Math.max(value, least), most);
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const between = (one: number, other: number, share: number): number => one + (other - one) * share;

/** The mark before a value, and how far it is from there to the next. */
function among(marks: number[], value: number): [index: number, share: number] {
  let index = 0;
  while (index < marks.length - 2 && value > marks[index + 1]) index++;
  return [index, clamp((value - marks[index]) / (marks[index + 1] - marks[index]), [0, 1])];
}

function spacingOf(points: Point[][], onBoard: Point[][], aspect: number): Spacing {
  const word = mean(onBoard.flatMap(([a, b, c, d]) => [b[0] - a[0], d[0] - c[0]]));
  const gap = clamp(WORD / Math.max(word, 0.1) - 2 * WORD - 1, GAPS);
  const corners = outerCorners(points);
  const [top, right, bottom, left] = corners.map(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % 4];
    return Math.hypot((nextX - x) * aspect, nextY - y);
  });
  const height = ((left + right) / (top + bottom)) * (2 * WORD + 1 + gap);
  return { gap, lane: clamp(height / (points.length - 1), LANES) };
}

/**
 * `points` are the corners of the squares, or both ends of each word of a race.
 * `aspect` is the picture's width over its height.
 */
export function survey(points: Point[][], { isRace, rows, columns }: Board, aspect: number): Survey {
  const { toPicture, toBoard } = perspective(outerCorners(points));
  const onBoard = points.map((row) => row.map(toBoard));
  const { gap, lane } = isRace ? spacingOf(points, onBoard, aspect) : { gap: 0, lane: 1 };
  const across = isRace ? [0, WORD, WORD + 1 + gap, 2 * WORD + 1 + gap] : [0, columns];
  const down = isRace ? points.map((_, row) => row * lane) : [0, rows];
  const width = across[across.length - 1];
  const height = down[down.length - 1];
  // Carved rows are not even, so the picture is bent until each marked point is in its place.
  const offsets = onBoard.map((row, j) => row.map(([u, v], i) => [u - across[i] / width, v - down[j] / height]));

  function locate(x: number, y: number): Point {
    const [i, right] = among(across, x);
    const [j, lower] = among(down, y);
    const offset = (axis: number): number =>
      between(
        between(offsets[j][i][axis], offsets[j][i + 1][axis], right),
        between(offsets[j + 1][i][axis], offsets[j + 1][i + 1][axis], right),
        lower,
      );
    return toPicture([x / width + offset(0), y / height + offset(1)]);
  }

  function cell(column: number, row: number): Point {
    if (!isRace) return locate(column + 0.5, row + 0.5);
    return locate(column > WORD ? column + gap : column, row * lane);
  }

  return { gap, lane, width, height, locate, cell };
}
