import { brokenOf } from '../../../engine/game';
import { hasRepeats } from '../../../engine/lists';
import { type Bout, formOf, seats } from './bout';
import { withoutSpeedCard } from './cards/chores';
import { presetOf } from './presets';
import { hidden, wholeDeck } from './cards/cards';
import { isJammer, occupiedCells, onTrack } from './skaters';
import type { Coach, Jam } from './state';
import { lanes } from './track';

/** `coaches` are all who play from one deck. */
function faultsOfDeck(coaches: Coach[]): string[] {
  const all = coaches
    .flatMap(({ deck }) => [...deck.stock, ...deck.hand, ...deck.laid, ...deck.discards, ...deck.buried])
    .filter((held) => held !== null);
  const cards = coaches[0]?.cards;
  return brokenOf({
    'a deck has 52 cards': all.length === wholeDeck.length,
    'the app knows nothing of a real deck': cards === 'dealt' || all.every((held) => held === hidden),
    'a dealt deck has each card once': cards === 'real' || (!hasRepeats(all) && !all.includes(hidden)),
  });
}

function faultsOfJam(bout: Bout, jam: Jam): string[] {
  const { state } = bout;
  const skating = onTrack(jam);
  const mover = jam.skaters[state.activation?.skater ?? -1];
  const stride = state.activation?.stride;

  const settled = state.coaches.every(({ deck }) => deck.chores.length === 0);
  return brokenOf({
    'a cell holds one skater': occupiedCells(jam).size === skating.length,
    'skaters are in the lanes': skating.every(({ lane }) => lane >= 1 && lane <= lanes),
    'thrust is in range': jam.skaters.every(
      ({ thrust }) => thrust >= 0 && thrust <= presetOf(bout).thrust.most,
    ),
    'each post has one skater': !hasRepeats(jam.skaters.map(({ seat, post }) => `${seat}/${post}`)),
    'nobody in the box is on the track': skating.every((skater) => !formOf(state, skater).box),
    'only skaters on the track are due to move': jam.order
      .flat()
      .every((index) => jam.skaters[index]?.onTrack),
    'the lead jammer is a jammer on the track':
      jam.lead === null ||
      skating.some((skater) => skater === jam.skaters[jam.lead ?? -1] && isJammer(skater)),
    'the mover is where her stride is':
      !stride || (stride.distance === mover?.distance && stride.lane === mover.lane),
    'everyone waiting to move has a speed card':
      !settled || seats.every((seat) => withoutSpeedCard(bout, seat).every((skater) => skater === mover)),
  });
}

/** The invariants that a state breaks, each named by what should have held. */
export function faults(bout: Bout): string[] {
  const { state } = bout;
  const skating = state.phase === 'skating' && state.jam;
  return [
    ...brokenOf({ 'a question is open until the end': state.needs.length > 0 === (state.phase !== 'over') }),
    ...(skating
      ? [
          ...(skating.sharedDeck ? [state.coaches] : state.coaches.map((coach) => [coach])).flatMap(
            faultsOfDeck,
          ),
          ...faultsOfJam(bout, skating),
        ]
      : []),
  ];
}
