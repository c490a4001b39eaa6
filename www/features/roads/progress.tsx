// How far the player has come, as every page of the roads shows it.

import type { Laurels, StopFacts, StopProgress } from 'built:page';
import type { App } from '../../ui/app.ts';
import { LAURELS, Laurel } from '../../ui/laurel.tsx';

export const placeOf = ({ text }: App, { place }: StopFacts): string => text(`stop-${place}`);

export function laurelsInWords({ text }: App, stops: StopProgress[]): string {
  const earned = stops.flatMap(({ laurels }) => LAURELS.filter((name) => laurels[name]));
  return text('road-laurels', { count: earned.length, all: stops.length * LAURELS.length });
}

/** For the eye alone. */
export function LaurelRow({ laurels }: { laurels: Laurels }) {
  return (
    <span class="laurel-row">
      {LAURELS.map((name) => (
        <Laurel key={name} isEarned={laurels[name]} />
      ))}
    </span>
  );
}
