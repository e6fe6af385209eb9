import { usualThrust } from '../advice/pace';
import { noBlock } from './block';
import { activationOf, ask, her, jamOf, moverOf, type Play, type Next, seats, skaterAt } from '../bout';
import { deckOf, isReal, remakeIfEmpty } from '../cards/deck';
import { moveOn } from './move';
import { speedCardUnknown } from './opening';
import { starTaker } from './star';
import type { State } from '../state';

/** D7. */
export const overtime = 3;

export function beginActivation(play: Play, index: number): void {
  const { state } = play;
  const skater = skaterAt(state, index);
  const { confused } = skater;
  const thrust = usualThrust(play, skater);
  Object.assign(skater, { down: false, confused: false });
  if (thrust === 0) {
    skater.thrust = 0;
    play.events.push({ type: 'idle', rule: 'D29', ...her(skater) });
    return;
  }
  state.activation = {
    ...{ skater: index, stage: 'speed', thrust, confused, speed: 0, strategy: 0, fromDeck: false },
    ...{ stride: null, taken: 0, route: null, interrupted: null, offers: [], block: noBlock(), trials: [] },
    ...{ whipped: false, jostled: false, played: [false, false] },
  };
}

/** D7, D32. */
const mayCallOff = (state: State) =>
  jamOf(state).lead === activationOf(state).skater && state.half !== overtime;

/** D14 to D21: takes an activation one step further. */
export function playActivation(play: Play): Next {
  const { state } = play;
  const activation = activationOf(state);
  const { seat } = moverOf(state);
  const { skater } = activation;

  switch (activation.stage) {
    case 'speed':
    case 'strategy':
      // D16: skaters who come back from the box can take the last cards of a hand.
      activation.fromDeck ||= isReal(state, seat) && deckOf(state, seat).hand.length === 0;
      if (activation.stage === 'speed' && speedCardUnknown(play)) return ask('speed', seat, skater);
      if (!isReal(state, seat) && !activation.fromDeck) return ask('play', seat, skater);
      if (activation.fromDeck) remakeIfEmpty(play, seat);
      return ask('strategy', seat, skater);
    case 'coherence':
      return ask(isReal(state, seat) ? 'coherence' : 'recover', seat, skater);
    case 'moving':
      return moveOn(play);
    case 'star':
      if (starTaker(state)) return ask('star', seat, skater);
      activation.stage = 'call';
      return 'go-on';
    case 'call':
      if (mayCallOff(state)) return ask('call', seat, skater);
      activation.stage = 'done';
      return 'go-on';
    case 'done':
      endActivation(state);
      return 'go-on';
  }
}

/** D11, D21. Nobody lays or draws for a jam that has just ended. */
function endActivation(state: State): void {
  const { played } = activationOf(state);
  const mover = moverOf(state);
  state.activation = null;
  if (jamOf(state).calledOff) return;
  deckOf(state, mover.seat).chores.push('lay');
  for (const seat of seats) if (played[seat]) deckOf(state, seat).chores.push('fill');
}
