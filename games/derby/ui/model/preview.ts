import { count } from '../../../../engine/words';
import { bestRoute, routesFor } from '../../rules/advice/route';
import { offerOf } from '../../rules/activation/block-terms';
import { activationOf, type Bout, moverOf, skaterAt } from '../../rules/bout';
import { cardOf, type Held, isPicture, valueOf, valueOfHeld } from '../../rules/cards/cards';
import { speedCardOf } from '../../rules/cards/deck';
import { formationFor, formations } from '../../rules/pack/formations';
import type { HandPurpose } from '../../rules/questions';
import { attributeOf, poiseOf, has } from '../../rules/skaters';
import type { Skater } from '../../rules/state';
import { countedSpeed, firstStride } from '../../rules/activation/stride';
import { shortName } from '../../rules/words/names';
import type { PlannedMove } from '../board/planned-move';
import { outlookOf } from '../board/outlook';

export interface Preview {
  words: string;
  plan?: PlannedMove;
}

/** What a strategy card would let her do, at a thrust. */
export function previewPlay(bout: Bout, held: Held, thrust: number): Preview {
  const { state } = bout;
  const mover = moverOf(state);
  const card = speedCardOf(state, mover);
  const speed = card
    ? countedSpeed(valueOf(card), attributeOf(bout, mover, 'speed'))
    : activationOf(state).speed;
  const strategy = attributeOf(bout, mover, 'strategy');
  const laterals = Math.min(valueOfHeld(held), strategy);
  const stride = firstStride(mover, { thrust, speed, laterals, railRider: has(bout, mover, 'Rail Rider') });
  const routes = routesFor(bout, stride);
  const { plan } = outlookOf(
    bout,
    stride,
    bestRoute(bout, routes).lanes,
    routes.map(({ end }) => end),
  );
  const confusing = valueOfHeld(held) > strategy ? ' It confuses her.' : '';
  return { words: `${count(stride.steps, 'step')} and ${count(laterals, 'lateral')}.${confusing}`, plan };
}

const suitNames: Record<string, string> = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };

/** What any other card from the hand would do. `skater` is the one that a speed card is for. */
export function previewCard(bout: Bout, purpose: HandPurpose, held: Held, skater?: Skater): Preview {
  const { state } = bout;
  const [card, value] = [cardOf(held), valueOfHeld(held)];
  switch (purpose) {
    case 'strategist':
      return { words: 'Discard it, and draw another.' };
    case 'lay': {
      if (!skater) return { words: '' };
      const speed = attributeOf(bout, skater, 'speed');
      return {
        words: `${shortName(bout, skater)}: ${count(countedSpeed(value, speed), 'step')} for each thrust${value > speed ? ', and a strain' : ''}.`,
      };
    }
    case 'pace':
      return { words: formations[formationFor(card)].about };
    case 'recover':
      return {
        words: value > activationOf(state).strategy ? 'It keeps her coherent.' : 'It is not high enough.',
      };
    case 'block': {
      const within = value <= attributeOf(bout, skaterAt(state, offerOf(state).by), 'strength');
      const lands = within
        ? `force ${value}`
        : isPicture(card)
          ? 'a wild hit, and the referee looks'
          : 'no force';
      return { words: `Unless she has ${suitNames[card.suits]}: ${lands}.` };
    }
    case 'guard':
      return {
        words: `It dodges ${suitNames[card.suits]}${value <= poiseOf(bout, moverOf(state)) ? `, and braces ${value}` : ''}.`,
      };
  }
}
