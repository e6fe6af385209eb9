import { count, listed } from '../../../../engine/words';
import { limitsBetween } from '../../rules/activation/block-terms';
import { stepBetween, stridesAlong } from '../../rules/activation/stride';
import { gainsAt } from '../../rules/advice/race';
import { type Bout, jamOf, moverOf, of, other, skaterAt } from '../../rules/bout';
import type { Step } from '../../rules/events';
import { couldReach, offersAt } from '../../rules/jam/zones';
import { blocksLeft } from '../../rules/pack/pace';
import { isJammer, occupiedCells } from '../../rules/skaters';
import type { Skater, Stride } from '../../rules/state';
import { allLanes, type Cell } from '../../rules/track';
import { shortName } from '../../rules/words/names';
import type { PlannedMove, Sign } from './planned-move';

/** D22: the cells in which a skater who stands here can block. */
export const zonesAround = ({ distance, lane: own }: Cell): PlannedMove['zones'] =>
  allLanes
    .filter((lane) => [1, 2].includes(Math.abs(lane - own)))
    .map((lane) => ({ distance, lane, zone: Math.abs(lane - own) === 1 ? 'inner' : 'outer' }));

/** The cells where the mover could be blocked, given the other coach's standing orders. */
function threatsTo(bout: Bout): PlannedMove['zones'] {
  const mover = moverOf(bout.state);
  return jamOf(bout.state)
    .skaters.filter((skater) => skater.seat !== mover.seat && couldReach(bout, skater, mover))
    .flatMap(zonesAround);
}

/** D30, D31: what a skater would win by getting so far, such as "the lead and 4 points". It is empty for nothing. */
export function prizeAt(bout: Bout, skater: Skater, distance: number): string {
  if (!isJammer(skater)) return '';
  const { points, lead } = gainsAt(bout, skater, distance);
  return listed([...(lead ? ['the lead'] : []), ...(points > 0 ? [count(points, 'point')] : [])]);
}

/** D22, D23, D28: whom she would meet on these steps. Nobody acts twice in a round. */
function meetingsAlong(bout: Bout, steps: Step[]) {
  const mover = moverOf(bout.state);
  const offers = steps.flatMap((at) => offersAt(bout, mover, at).map((offer) => ({ ...offer, at })));
  return offers
    .filter((offer, i) => offers.findIndex(({ by }) => by === offer.by) === i)
    .map(({ by, kind, zone, at }) => {
      const skater = skaterAt(bout.state, by);
      return { kind, at, name: shortName(bout, skater), ...limitsBetween(bout, skater, mover, zone) };
    });
}
type Meeting = ReturnType<typeof meetingsAlong>[number];

function blockNotes(bout: Bout, blocks: Meeting[]): string[] {
  const jam = jamOf(bout.state);
  const termsOf = ({ cards, guards }: Meeting) => `${count(cards, 'card')} against ${count(guards, 'guard')}`;
  const notes = [...new Set(blocks.map(termsOf))].map((terms) => {
    const names = blocks.filter((block) => termsOf(block) === terms).map(({ name }) => name);
    return `${listed(names)} may block, with ${terms}.`;
  });
  const most = jam.pace ? blocksLeft(jam, other(moverOf(bout.state).seat)) : blocks.length;
  return most < blocks.length ? [...notes, `Only ${most} of them can.`] : notes;
}

/** What these steps would do, for the board and in words. `end` is her stride after the last of them. */
export function outlookAlong(bout: Bout, from: Stride, steps: Step[], end: Stride, ends: Cell[]) {
  const mover = moverOf(bout.state);
  const meetings = meetingsAlong(bout, steps);
  const blocks = meetings.filter(({ kind }) => kind === 'block');
  const whips = meetings.filter(({ kind }) => kind === 'whip').map(({ name }) => name);
  const gains = prizeAt(bout, mover, end.distance);
  const notes = [
    ...(end.steps > 0 ? ['She pulls up.'] : []),
    ...blockNotes(bout, blocks),
    ...(whips.length > 0 ? [`${listed(whips)} ${jamOf(bout.state).pace ? 'will' : 'may'} whip her on.`] : []),
    ...(gains ? [blocks.length > 0 ? `If she gets by, she wins ${gains}.` : `She wins ${gains}.`] : []),
  ];
  const sign = (is: Sign['is'], { distance, lane }: Cell, text: string): Sign => ({
    is,
    distance,
    lane,
    text,
  });
  const signs = [
    ...blocks
      .filter((block, i) => block.at !== blocks[i - 1]?.at)
      .map(({ at, cards, guards }) => sign('block', at, `${cards} v ${guards}`)),
    ...(gains ? [sign('gain', { ...end, distance: end.distance + 1 }, gains)] : []),
  ];
  const { colour } = of(bout.teams, mover.seat);
  const plan: PlannedMove = {
    colour,
    ends,
    zones: threatsTo(bout),
    route: { from, steps },
    signs,
    cursor: null,
  };
  return { plan, notes };
}

/** The steps of a route, for as long as they are legal, and her stride after each. */
export function stepsOf({ state }: Bout, skater: Skater, from: Stride, lanes: readonly number[]) {
  const strides = stridesAlong(from, lanes, occupiedCells(jamOf(state), skater));
  const steps = strides.map((stride, i) => stepBetween(strides[i - 1] ?? from, stride));
  return { steps, strides, end: strides.at(-1) ?? from };
}

/** What one route would do, for the board and in words. */
export function outlookOf(bout: Bout, from: Stride, lanes: number[], ends: PlannedMove['ends']) {
  const { steps, end } = stepsOf(bout, moverOf(bout.state), from, lanes);
  const { plan, notes } = outlookAlong(bout, from, steps, end, ends);
  const bonuses = steps.filter(({ bonus }) => bonus).length;
  const flings = steps.filter(({ fling }) => fling === 'flung').length;
  const facts = [
    count(steps.length, 'step'),
    bonuses > 0 && `${bonuses} bonus`,
    flings > 0 && count(flings, 'fling'),
    `${count(end.laterals, 'lateral')} left`,
  ];
  return { plan, steps, detail: [`${facts.filter(Boolean).join(', ')}.`, ...notes].join(' ') };
}
