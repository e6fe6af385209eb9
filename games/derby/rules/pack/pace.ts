import type { Card } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import { assertDefined, type Refusal } from '../../../../engine/refusal';
import { ask, type Bout, coachOf, forBoth, jamOf, type Next, of, other, type Play, seats } from '../bout';
import { cardOf, type Held, valueOf } from '../cards/cards';
import { checkInHand } from '../cards/chores';
import { meritOf } from '../cards/core-rule';
import { isReal, playCard } from '../cards/deck';
import { judge } from '../jam/scoring';
import { refuse } from '../refusals';
import { atPost, attributeOf, blockersOn, isJammer, onTrack } from '../skaters';
import type { Jam, Skater, State } from '../state';
import { allLanes, type Cell, cellId, jammerPost, startsOutside } from '../track';
import { type Formation, type FormationId, formationFor, formations } from './formations';
import { findPack } from './out-of-play';

/** D37. Any slower, and a team that loses the front would have to skate backwards. */
export const leastPace = 3;

/** D37: the segments that each team has for its formation. */
const rows = 2;

/** D37: the pivot calls the pace. If she is off the track, the next blocker in the line-up does. */
export const callerOf = (jam: Jam, seat: Seat): Skater | undefined =>
  blockersOn(jam).find((blocker) => blocker.seat === seat);

/** D37: the highest rank that is within a team's reach when the pace is called. */
export function paceLimit(bout: Bout, seat: Seat): number {
  const caller = callerOf(jamOf(bout.state), seat);
  return caller ? attributeOf(bout, caller, 'strategy') : 0;
}

/** D37: how far the pack goes if this team wins with this rank. */
export function paceOf(bout: Bout, seat: Seat, rank: number): number {
  const caller = callerOf(jamOf(bout.state), seat);
  return Math.max(leastPace, Math.min(rank, caller ? attributeOf(bout, caller, 'speed') : 0));
}

/** D37: the team that is behind, or else the one that started on the inside. */
export function winnerOfTie(state: State): Seat {
  const [home, away] = forBoth((seat) => coachOf(state, seat).ledger.score);
  return Number(home === away ? startsOutside(state.number, 0) : away < home);
}

/** D35, D37. */
export function winnerOfPace(bout: Bout, ranks: readonly [number, number]): Seat {
  const [home, away] = forBoth((seat) => meritOf(of(ranks, seat), paceLimit(bout, seat)));
  return home === away ? winnerOfTie(bout.state) : Number(away > home);
}

/** D37: where a team's blockers go, with its front row at this distance. They make room for a jammer. */
export function cellsFor(jam: Jam, seat: Seat, formation: FormationId, front: number): Map<Skater, Cell> {
  const taken = new Set(
    onTrack(jam)
      .filter(isJammer)
      .map(({ distance, lane }) => cellId(distance, lane)),
  );
  const blockers = blockersOn(jam).filter((blocker) => blocker.seat === seat);
  const wanted = blockers.map((blocker) => {
    const [back, lane] = assertDefined(formations[formation].cells[blocker.post], 'a place in the formation');
    return { blocker, distance: front - back, lane };
  });
  const isFree = (distance: number, lane: number) => !taken.has(cellId(distance, lane));
  const cells = new Map<Skater, Cell>();
  // Those whose own cells are free take them first.
  for (const { blocker, distance, lane: own } of wanted.toSorted(
    (a, b) => Number(isFree(b.distance, b.lane)) - Number(isFree(a.distance, a.lane)),
  )) {
    const [lane] = allLanes
      .filter((each) => isFree(distance, each))
      .sort((a, b) => Math.abs(a - own) - Math.abs(b - own));
    const cell = { distance, lane: assertDefined(lane, 'a free lane') };
    taken.add(cellId(distance, cell.lane));
    cells.set(blocker, cell);
  }
  return cells;
}

/** D37: the distance of a team's front row, once the pack has gone so far. */
export const frontRow = (jam: Jam, pace: number, hasWon: boolean): number =>
  jam.middle + pace - (hasWon ? 0 : rows);

/** D37: the formation that a team is in. Null where blockers move singly, and before the first pace is set. */
export function formationOf(jam: Jam, seat: Seat): Formation | null {
  return jam.pace ? formations[formationFor(of(jam.pace.cards, seat))] : null;
}

/** D37: how many blocks a team may still give in this round. With no blocker it neither blocks nor screens. */
export function blocksLeft(jam: Jam, seat: Seat): number {
  const given = jam.skaters.filter((skater) => skater.spent && skater.seat === seat).length;
  const formed = (team: Seat) => callerOf(jam, team) && formationOf(jam, team);
  return Math.max(0, (formed(seat)?.blocks ?? 0) - (formed(other(seat))?.screens ?? 0) - given);
}

/** D37. Dealt hands commit their cards before any real card is typed, so neither coach can answer the other's. */
export function callPace(play: Play, bids: NonNullable<Jam['bids']>): Next {
  const due = seats.filter((seat) => !of(bids, seat).isIn);
  const dealt = due.filter((seat) => !isReal(play.state, seat));
  if (dealt.length > 0) return dealt.flatMap((seat) => ask('pace', seat));
  if (due[0] !== undefined) return ask('pace-card', due[0]);
  movePack(
    play,
    forBoth((seat) => assertDefined(of(bids, seat).card, 'a pack card')),
  );
  return 'go-on';
}

export const noBid = { isIn: false, card: null };

/** A card stays in its hand until both are in. A real one is told at once, so that its line can be corrected. */
export function bid({ state, events }: Play, seat: Seat, card: Card): void {
  const jam = jamOf(state);
  if (isReal(state, seat)) events.push({ type: 'pack-card', rule: 'D37', seat, card });
  const bids = assertDefined(jam.bids, 'a pace to call');
  jam.bids = forBoth((each) => (each === seat ? { isIn: true, card } : of(bids, each)));
}

export function bidFromHand(play: Play, seat: Seat, [card, ...more]: Held[]): Refusal | null {
  if (card === undefined || more.length > 0) return refuse('onePackCard');
  const refusal = checkInHand(play.state, seat, [card]);
  if (!refusal) bid(play, seat, cardOf(card));
  return refusal;
}

function movePack(play: Play, cards: [Card, Card]): void {
  const { state, events } = play;
  const jam = jamOf(state);
  const ranks = forBoth((seat) => valueOf(of(cards, seat)));
  const winner = winnerOfPace(play, ranks);
  const pace = paceOf(play, winner, of(ranks, winner));
  const limits = forBoth((seat) => paceLimit(play, seat));
  for (const seat of seats)
    if (!isReal(state, seat)) events.push({ type: 'pack-card', rule: 'D37', seat, card: of(cards, seat) });
  const isTie = meritOf(ranks[0], limits[0]) === meritOf(ranks[1], limits[1]);
  const tie = coachOf(state, 0).ledger.score === coachOf(state, 1).ledger.score ? 'inside' : 'behind';
  events.push({ type: 'pace', rule: 'D37', cards, limits, seat: winner, pace, ...(isTie && { tie }) });

  for (const seat of [winner, other(winner)]) {
    const formation = formationFor(of(cards, seat));
    const cells = cellsFor(jam, seat, formation, frontRow(jam, pace, seat === winner));
    const moves = [...cells].map(([{ member, distance, lane }, to]) => ({
      member,
      from: { distance, lane },
      to,
    }));
    for (const [blocker, cell] of cells) Object.assign(blocker, cell);
    events.push({ type: 'formed', rule: 'D37', seat, formation, moves });
    playCard(play, seat, of(cards, seat), 'hand');
  }
  jam.middle += pace;
  jam.order = [winner, other(winner)].flatMap((seat) => {
    const jammer = atPost(jam, seat, jammerPost);
    return jammer?.onTrack ? [[jam.skaters.indexOf(jammer)]] : [];
  });
  Object.assign(jam, { bids: null, pace: { cards, winner, steps: pace }, pack: findPack(jam) });
  judge(play);
}
