import { useApp } from './app.ts';

/** The graph spans so many points at least. */
const LEAST_SPAN = 100;

function pointsOf(ratings: number[]): string {
  const low = Math.min(...ratings);
  const high = Math.max(...ratings);
  const span = Math.max(high - low, LEAST_SPAN);
  const point = (rating: number, index: number): string =>
    `${4 + (292 * index) / (ratings.length - 1)},${30 - (26 * (2 * rating - low - high)) / span}`;
  return ratings.map(point).join(' ');
}

/** Of two ratings or more, the earliest first. */
export function RatingGraph({ ratings }: { ratings: number[] }) {
  const { text } = useApp();
  // As text, since a rating has no separator for thousands.
  const label = text('rating-graph', { first: String(ratings[0]), last: String(ratings.at(-1)) });
  return (
    <svg
      viewBox="0 0 300 60"
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
      fill="none"
      stroke-linejoin="round"
      stroke-width={2.5}
    >
      <polyline vector-effect="non-scaling-stroke" points={pointsOf(ratings)} style={{ stroke: 'var(--accent)' }} />
    </svg>
  );
}
