import { count, listed } from '../../../../engine/words';
import { type Bout, jamOf, moverOf, of, skaterAt } from '../../rules/bout';
import { occupiedCells } from '../../rules/skaters';
import type { Stride } from '../../rules/state';
import { stepBetween, stridesAlong } from '../../rules/activation/stride';
import { allLanes } from '../../rules/track';
import { shortName } from '../../rules/words/names';
import { couldReach, offersAt } from '../../rules/jam/zones';
import type { PlannedMove } from './planned-move';

/** The cells where the mover could be blocked, given the other coach's standing orders. */
function threatsTo(bout: Bout): PlannedMove['zones'] {
  const { state } = bout;
  const mover = moverOf(state);
  return jamOf(state)
    .skaters.filter((skater) => skater.seat !== mover.seat && couldReach(bout, skater, mover))
    .flatMap(({ distance, lane: own }) =>
      allLanes
        .filter((lane) => [1, 2].includes(Math.abs(lane - own)))
        .map((lane) => ({
          distance,
          lane,
          zone: Math.abs(lane - own) === 1 ? ('inner' as const) : ('outer' as const),
        })),
    );
}

/** What one route would do, for the board and in words. */
export function outlookOf(bout: Bout, from: Stride, lanes: number[], ends: PlannedMove['ends']) {
  const { state } = bout;
  const mover = moverOf(state);
  const strides = stridesAlong(from, lanes, occupiedCells(jamOf(state), mover));
  const steps = strides.map((stride, i) => stepBetween(strides[i - 1] ?? from, stride));
  const end = strides.at(-1) ?? from;
  const offers = steps.flatMap((step) => offersAt(bout, mover, step));
  const names = (kind: string) =>
    listed([
      ...new Set(
        offers.filter((offer) => offer.kind === kind).map(({ by }) => shortName(bout, skaterAt(state, by))),
      ),
    ]);
  const [bonuses, flings] = [
    steps.filter(({ bonus }) => bonus).length,
    steps.filter(({ fling }) => fling === 'flung').length,
  ];
  const facts = [
    count(steps.length, 'step'),
    bonuses > 0 && `${bonuses} bonus`,
    flings > 0 && count(flings, 'fling'),
    `${count(end.laterals, 'lateral')} left`,
  ];
  const notes = [
    end.steps > 0 && 'She pulls up.',
    names('block') && `${names('block')} may block.`,
    names('whip') && `${names('whip')} may whip.`,
  ];
  const plan: PlannedMove = {
    colour: of(bout.teams, mover.seat).colour,
    ends,
    zones: threatsTo(bout),
    route: { from, steps },
    cursor: null,
  };
  return {
    plan,
    steps,
    detail: [`${facts.filter(Boolean).join(', ')}.`, ...notes.filter(Boolean)].join(' '),
  };
}
