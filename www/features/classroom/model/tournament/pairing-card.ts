// What pairing must know of a player, and FIDE's absolute rules for Swiss systems (C.04.1).

import { type Format, type PairedRound, outingsOf, pointsOf } from './rounds.ts';

export const LIGHT = 1;
export const DARK = -1;
type Colour = typeof LIGHT | typeof DARK;

const MOST_COLOUR_DIFFERENCE = 2;

export interface PairingCard {
  id: string;
  points: number;
  /** A game that was not played is in neither list. */
  opponents: string[];
  colours: Colour[];
  /** Not after a bye or a win by forfeit. */
  mayHaveBye: boolean;
}

export function pairingCardOf(id: string, rounds: PairedRound[], format: Format): PairingCard {
  const outings = outingsOf(id, rounds, format);
  const card: PairingCard = { id, points: pointsOf(outings), opponents: [], colours: [], mayHaveBye: true };
  for (const outing of outings) {
    if (outing.kind === 'played' || outing.kind === 'open') {
      card.opponents.push(outing.opponent);
      card.colours.push(outing.isLight ? LIGHT : DARK);
    } else if (outing.points > 0) {
      card.mayHaveBye = false;
    }
  }
  return card;
}

/** How many more times they have had Light than Dark. */
const colourDifference = ({ colours }: PairingCard): number => colours.reduce((sum: number, colour) => sum + colour, 0);

/** The higher, the more they are due to have Dark: first to even the colours out, and then to alternate. */
export const leaningOf = (card: PairingCard): number => 2 * colourDifference(card) + (card.colours.at(-1) ?? 0);

function mayTake(card: PairingCard, colour: Colour): boolean {
  const isThirdInARow = card.colours.at(-1) === colour && card.colours.at(-2) === colour;
  return !isThirdInARow && colour * (colourDifference(card) + colour) <= MOST_COLOUR_DIFFERENCE;
}

export const haveMet = (a: PairingCard, b: PairingCard): boolean => a.opponents.includes(b.id);

const maySit = (light: PairingCard, dark: PairingCard): boolean => mayTake(light, LIGHT) && mayTake(dark, DARK);

export const mayMeet = (a: PairingCard, b: PairingCard): boolean => !haveMet(a, b) && (maySit(a, b) || maySit(b, a));

export type Table = [light: PairingCard, dark: PairingCard];

/** With the colours that they are due. */
export const dueSeating = (a: PairingCard, b: PairingCard): Table => (leaningOf(a) <= leaningOf(b) ? [a, b] : [b, a]);

/** The ways in which the rules let them sit, the due one first. */
export function seatingsOf(a: PairingCard, b: PairingCard): Table[] {
  const [light, dark] = dueSeating(a, b);
  const both: Table[] = [
    [light, dark],
    [dark, light],
  ];
  return both.filter((table) => maySit(...table));
}
