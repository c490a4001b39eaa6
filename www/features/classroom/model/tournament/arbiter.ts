// What the teacher does with a tournament. Each change reads it afresh, since another tab may be open too.

import { type Collected, collect } from '../collecting.ts';
import type { School } from '../documents.ts';
import { newId } from '../ids.ts';
import { kindOfLink } from '../links.ts';
import { MOST_NAMES, tidyName } from '../names.ts';
import { type Message, Refusal } from '../refusal.ts';
import { pairAllPlayAll } from './all-play-all.ts';
import type { Clock } from './clock.ts';
import { readOutcomeLink } from './links.ts';
import { type PairingCard, dueSeating, haveMet, pairingCardOf, seatingsOf } from './pairing-card.ts';
import type { Pairing, Result } from './rounds.ts';
import { canPairSwiss, pairSwiss } from './swiss.ts';
import {
  type Player,
  type StoredPlayer,
  type Terms,
  type Tournament,
  type TournamentChanges,
  currentRound,
  entrantsOf,
  labelOf,
  openTables,
  readTournament,
  readTournaments,
  tournamentDocument,
} from './tournament.ts';

/** `stuck` means that rounds are left, but none can be paired in full from those who are here. */
type Stage = 'playing' | 'ready' | 'over' | 'stuck' | 'damaged';

const tooMany = (): Refusal => new Refusal('classes-too-many', { count: MOST_NAMES });

/** Returns its id. */
export function beginTournament(school: School, terms: Omit<Terms, 'since'>, names: string[]): string {
  if (names.length < 2) throw new Refusal('tournament-too-few');
  if (names.length > MOST_NAMES) throw tooMany();
  const changes: TournamentChanges = { terms: { ...terms, title: tidyName(terms.title), since: school.now() } };
  for (const [number, name] of names.entries()) {
    changes[`player/${newId(school)}`] = { name, number, seat: school.random(), isAway: false, isRemoved: false };
  }
  const id = newId(school);
  tournamentDocument(school, id).put(changes);
  return id;
}

function change(school: School, id: string, changesOf: (tournament: Tournament) => TournamentChanges): void {
  const tournament = readTournament(school, id);
  if (tournament) tournamentDocument(school, id).put(changesOf(tournament));
}

const bySeat = (tournament: Tournament): Player[] => entrantsOf(tournament).sort((a, b) => a.seat - b.seat);

function presentCards(tournament: Tournament): PairingCard[] {
  const present = bySeat(tournament).filter((player) => !player.isAway);
  return present.map(({ id }) => pairingCardOf(id, tournament.pairedRounds, 'swiss'));
}

export function stageOf(tournament: Tournament): Stage {
  const { format, pairedRounds, rounds } = tournament;
  if (tournament.lacksRound) return 'damaged';
  if (openTables(pairedRounds) > 0) return 'playing';
  if (format === 'swiss') {
    if (pairedRounds.length >= rounds) return 'over';
    return canPairSwiss(presentCards(tournament)) ? 'ready' : 'stuck';
  }
  const entrants = bySeat(tournament);
  if (pairAllPlayAll(entrants, pairedRounds)) return 'ready';
  return entrants.some((player) => player.isAway) ? 'stuck' : 'over';
}

function nextPairing(tournament: Tournament): Pairing | undefined {
  const { format, pairedRounds, rounds } = tournament;
  if (format === 'all-play-all') return pairAllPlayAll(bySeat(tournament), pairedRounds);
  return pairSwiss(presentCards(tournament), rounds - pairedRounds.length);
}

/** `number` is the one that the teacher saw on the button. Another tab may have paired it already. */
export function pairRound(school: School, id: string, number: number): void {
  change(school, id, (tournament) => {
    const isDue = number === tournament.pairedRounds.length + 1 && stageOf(tournament) === 'ready';
    const pairing = isDue && nextPairing(tournament);
    return pairing ? { [`round/${number}`]: { id: String(school.random()), ...pairing } } : {};
  });
}

/** Only the current round, and only while it has no result. */
export function takeRoundBack(school: School, id: string, roundId: string): void {
  change(school, id, (tournament) => {
    const round = currentRound(tournament);
    const isUntouched = round?.id === roundId && !round.results.some(Boolean);
    return isUntouched ? { [`round/${round.number}`]: null } : {};
  });
}

export function setResult(school: School, id: string, roundId: string, table: number, result: Result | null): void {
  change(school, id, () => ({ [`result/${roundId}/${table}`]: result }));
}

export function setClock(school: School, id: string, roundId: string, clock: Clock): void {
  change(school, id, () => ({ [`clock/${roundId}`]: clock }));
}

export function setRounds(school: School, id: string, rounds: number): void {
  const document = tournamentDocument(school, id);
  const terms = document.get('terms');
  if (terms) document.put({ terms: { ...terms, rounds } });
}

/** While a round is on, whoever comes late plays one who has the bye, if the rules let them meet. */
function tableForLatecomer(tournament: Tournament, playerId: string): TournamentChanges {
  const { format, pairedRounds } = tournament;
  const round = currentRound(tournament);
  const isInRound = round && [...round.pairs.flat(), ...round.byes].includes(playerId);
  if (!round || isInRound || openTables([round]) === 0) return {};
  const latecomer = pairingCardOf(playerId, pairedRounds, format);
  for (const { id, isAway } of entrantsOf(tournament).filter((player) => round.byes.includes(player.id))) {
    const waiting = pairingCardOf(id, pairedRounds, format);
    const table = format === 'swiss' ? seatingsOf(waiting, latecomer).at(0) : dueSeating(waiting, latecomer);
    if (isAway || !table || haveMet(waiting, latecomer)) continue;
    const pairs: Pairing['pairs'] = [...round.pairs, [table[0].id, table[1].id]];
    return { [`round/${round.number}`]: { id: round.id, pairs, byes: round.byes.filter((other) => other !== id) } };
  }
  return {};
}

export function admitPlayer(school: School, id: string, name: string): void {
  change(school, id, (tournament) => {
    if (entrantsOf(tournament).length >= MOST_NAMES) throw tooMany();
    const after = (field: 'number' | 'seat'): number =>
      Math.max(0, ...tournament.players.map((each) => each[field])) + 1;
    const playerId = newId(school);
    const player = {
      name: tidyName(name),
      number: after('number'),
      seat: after('seat'),
      isAway: false,
      isRemoved: false,
    };
    return { [`player/${playerId}`]: player, ...tableForLatecomer(tournament, playerId) };
  });
}

/** Games that a removed player has played still count for their opponents. */
export function changePlayer(school: School, id: string, playerId: string, changed: Partial<StoredPlayer>): void {
  const earlier = tournamentDocument(school, id).get('player', playerId);
  if (!earlier) return;
  const player = { ...earlier, ...changed, name: tidyName(changed.name ?? earlier.name) };
  const isOut = ({ isAway, isRemoved }: StoredPlayer): boolean => isAway || isRemoved;
  change(school, id, (tournament) => {
    if (earlier.isRemoved && !player.isRemoved && entrantsOf(tournament).length >= MOST_NAMES) throw tooMany();
    const hasArrived = isOut(earlier) && !isOut(player);
    return { [`player/${playerId}`]: player, ...(hasArrived && tableForLatecomer(tournament, playerId)) };
  });
}

export interface OutcomeReceipt {
  tournamentId: string;
  round: number;
  message: Message;
}

/** Each outcome names its round, and so finds its own tournament. */
export function collectOutcomes(school: School, text: string): Collected<OutcomeReceipt> {
  const take = (link: string): OutcomeReceipt => {
    if (kindOfLink(link) !== 'outcome') throw new Refusal('round-not-outcome');
    const { round: roundId, table, verdict } = readOutcomeLink(link);
    const tournament = tournamentOfRound(school, roundId);
    const round = tournament?.pairedRounds.find((each) => each.id === roundId);
    if (!tournament || !round?.pairs[table]) throw new Refusal('round-unknown');
    const winner = labelOf(tournament, round.pairs[table][verdict === 'light' ? 0 : 1]);
    const values = { round: round.number, number: table + 1, name: winner };
    const entered = round.results[table];
    // The teacher's word stands.
    if (entered && entered !== verdict) throw new Refusal('round-differs', values);
    setResult(school, tournament.id, roundId, table, verdict);
    const message = { id: verdict === 'draw' ? 'round-drawn' : 'round-won', values };
    return { tournamentId: tournament.id, round: round.number, message };
  };
  return collect(text, take, 'round-not-outcome');
}

function tournamentOfRound(school: School, roundId: string): Tournament | undefined {
  return readTournaments(school).find(({ pairedRounds }) => pairedRounds.some((round) => round.id === roundId));
}
