import { brokenOf } from '../../../engine/game';
import { hasRepeats } from '../../../engine/lists';
import { coachOf, formOf, seats } from './bout';
import { hidden, wholeDeck } from './cards/cards';
import { mostThrust } from './activation/opening';
import { isJammer, occupiedCells, onTrack } from './skaters';
import type { Coach, Jam, State } from './state';
import { lanes } from './track';

function faultsOfDeck({ deck, cards }: Coach): string[] {
  const laid = deck.laid.filter((held) => held !== null);
  const all = [...deck.stock, ...deck.hand, ...laid, ...deck.discards, ...deck.buried];
  return brokenOf({
    'a deck has 52 cards': all.length === wholeDeck.length,
    'the app knows nothing of a real deck': cards === 'dealt' || all.every((held) => held === hidden),
    'a dealt deck has each card once': cards === 'real' || (!hasRepeats(all) && !all.includes(hidden)),
  });
}

function faultsOfJam(state: State, jam: Jam): string[] {
  const skating = onTrack(jam);
  const mover = jam.skaters[state.activation?.skater ?? -1];
  const stride = state.activation?.stride;

  const settled = state.coaches.every(({ deck }) => deck.chores.length === 0);
  return brokenOf({
    'a cell holds one skater': occupiedCells(jam).size === skating.length,
    'skaters are in the lanes': skating.every(({ lane }) => lane >= 1 && lane <= lanes),
    'thrust is in range': jam.skaters.every(({ thrust }) => thrust >= 0 && thrust <= mostThrust),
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
      !settled ||
      skating.every(
        (skater) => skater === mover || coachOf(state, skater.seat).deck.laid[skater.place] !== null,
      ),
  });
}

/** The invariants that a state breaks, each named by what should have held. */
export function faults(state: State): string[] {
  const skating = state.phase === 'skating' && state.jam;
  return [
    ...brokenOf({ 'a question is open until the end': state.needs.length > 0 === (state.phase !== 'over') }),
    ...(skating
      ? [...seats.flatMap((seat) => faultsOfDeck(coachOf(state, seat))), ...faultsOfJam(state, skating)]
      : []),
  ];
}
