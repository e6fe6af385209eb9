import { usualThrust } from '../advice/pace';
import { noBlock } from './block';
import {
  activationOf,
  ask,
  type Bout,
  her,
  jamOf,
  moverOf,
  type Play,
  type Next,
  seats,
  skaterAt,
} from '../bout';
import { deckOf, isReal, remakeIfEmpty, speedCardOf } from '../cards/deck';
import { cardsForAMove } from '../cards/chores';
import { moveOn } from './move';
import { setOffAsDeclared, showSpeedCard, speedCardUnknown } from './opening';
import { starTaker } from './star';
import { presetOf } from '../presets';
import { roundsInJam } from '../setup';

/** D7. */
export const overtime = 3;

export function beginActivation(play: Play, index: number, declaring = false): void {
  const { state } = play;
  const skater = skaterAt(state, index);
  const { confused, ready } = skater;
  const thrust = ready ? skater.thrust : usualThrust(play, skater);
  Object.assign(skater, { down: false, confused: false, ready: null });
  if (thrust === 0 && skater.outOfPlay) {
    skater.thrust = 0;
    play.events.push({ type: 'idle', rule: 'D29', ...her(skater) });
    return;
  }
  state.activation = {
    ...{ skater: index, declaring, stage: 'speed', thrust, confused, speed: 0, strategy: 0, fromDeck: false },
    ...{ stride: null, taken: 0, route: null, interrupted: null, offers: [], block: noBlock(), trials: [] },
    ...{ whipped: false, played: [false, false] },
  };
  if (ready) setOffAsDeclared(play, ready);
}

/** D7, D32, D39. She is not asked once the jam has no move left in it. */
function mayCallOff(bout: Bout): boolean {
  const { state } = bout;
  const { lead, round, order } = jamOf(state);
  const isOver = round >= roundsInJam(bout) && order.length === 0;
  return (
    lead === activationOf(state).skater &&
    state.half !== overtime &&
    round >= presetOf(bout).firstCall &&
    !isOver
  );
}

/** D15, D16, D38, D42: asks for her two cards. */
function askForCards(play: Play): Next {
  const { state } = play;
  const activation = activationOf(state);
  const mover = moverOf(state);
  const { seat } = mover;
  const { skater, stage } = activation;
  const deck = deckOf(state, seat);
  const { speedCard } = presetOf(play);
  if (stage === 'speed' && speedCard === 'hand' && deck.hand.length < cardsForAMove) {
    deck.chores.push('top-up');
    return 'go-on';
  }
  // D16: skaters who come back from the box can take the last cards of a hand.
  activation.fromDeck ||= isReal(state, seat) && deck.hand.length === 0;
  if (stage === 'speed' && speedCardUnknown(play)) return ask('speed', seat, skater);
  if (isReal(state, seat) || activation.fromDeck) {
    if (activation.fromDeck) remakeIfEmpty(play, seat);
    return ask('strategy', seat, skater);
  }
  const dealt = speedCard === 'either' && stage === 'speed' && !mover.shown && speedCardOf(state, mover);
  if (dealt) showSpeedCard(play, mover, dealt);
  return ask('play', seat, skater);
}

/** D14 to D21: takes an activation one step further. */
export function playActivation(play: Play): Next {
  const { state } = play;
  const activation = activationOf(state);
  const { seat } = moverOf(state);
  const { skater } = activation;

  switch (activation.stage) {
    case 'speed':
    case 'strategy':
      return askForCards(play);
    case 'coherence':
      return ask(isReal(state, seat) ? 'coherence' : 'recover', seat, skater);
    case 'moving':
      return moveOn(play);
    case 'star':
      if (presetOf(play).starPass && starTaker(state)) return ask('star', seat, skater);
      activation.stage = 'call';
      return 'go-on';
    case 'call':
      if (mayCallOff(play)) return ask('call', seat, skater);
      activation.stage = 'done';
      return 'go-on';
    case 'done':
      endActivation(play);
      return 'go-on';
  }
}

/** D11, D21. Nobody lays or draws for a jam that has just ended. */
function endActivation(play: Play): void {
  const { state } = play;
  const { played, declaring } = activationOf(state);
  const mover = moverOf(state);
  state.activation = null;
  if (jamOf(state).calledOff || declaring || presetOf(play).refill === 'round') return;
  deckOf(state, mover.seat).chores.push('lay');
  for (const seat of seats) if (played[seat]) deckOf(state, seat).chores.push('fill');
}
