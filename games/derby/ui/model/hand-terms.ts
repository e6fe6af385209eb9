import { cardName } from '../../../../engine/cards';
import { isAmong } from '../../../../engine/lists';
import { cardLimits } from '../../rules/activation/block-terms';
import { choosesSpeedCard } from '../../rules/activation/from-hand';
import { thrustChoices } from '../../rules/activation/thrust';
import { activationOf, type Bout, moverOf } from '../../rules/bout';
import { cardOf, type Held, heldOf, valueOfHeld } from '../../rules/cards/cards';
import { mostChanged, withoutSpeedCard } from '../../rules/cards/chores';
import { presetOf } from '../../rules/presets';
import type { HandPurpose, Question } from '../../rules/questions';
import { handPurposes, type Skater } from '../../rules/state';

/** What a question wants from a dealt hand. */
export interface HandTerms {
  purpose: HandPurpose | 'play';
  /** The most cards that come from the hand. */
  most: number;
  /** The proposal. Where both of her cards are chosen, speed comes first. */
  cards: Held[];
  thrust: number;
  thrusts: number[];
  /** Those for whom speed cards are laid. */
  skaters: Skater[];
  /** D38, D42: whether her speed card is chosen too. */
  choosesSpeed: boolean;
  /** D42: the card that was dealt to her, which must be one of the two. */
  hers: Held | null;
  /** D16: whether her strategy card may come from the deck. */
  hasDeck: boolean;
}

function termsOfPlay(bout: Bout, { proposal }: Extract<Question, { for: 'play' }>): HandTerms {
  const [mover, { stage, thrust }] = [moverOf(bout.state), activationOf(bout.state)];
  const choosesSpeed = choosesSpeedCard(bout);
  const isDealtOne = presetOf(bout).speedCard === 'either';
  return {
    purpose: 'play',
    most: choosesSpeed && !isDealtOne ? 2 : 1,
    cards: [proposal?.speed, proposal?.card].filter((card) => typeof card === 'number'),
    thrust: proposal?.thrust ?? thrust,
    thrusts: stage === 'speed' ? thrustChoices(bout, mover) : [],
    skaters: [],
    choosesSpeed,
    hers: choosesSpeed && isDealtOne && mover.shown ? heldOf(mover.shown) : null,
    hasDeck: !isDealtOne,
  };
}

const isForHand = (question: Question): question is Extract<Question, { for: HandPurpose }> =>
  isAmong(handPurposes, question.for);

/** Null if the question is not for cards from a hand. */
export function handTermsOf(bout: Bout, question: Question): HandTerms | null {
  if (question.for === 'play') return termsOfPlay(bout, question);
  if (!isForHand(question)) return null;
  const skaters = question.for === 'lay' ? withoutSpeedCard(bout, question.seat) : [];
  const limits: Record<HandPurpose, () => number> = {
    lay: () => skaters.length,
    strategist: () => mostChanged,
    pace: () => 1,
    recover: () => 1,
    block: () => cardLimits(bout).cards,
    guard: () => cardLimits(bout).guards,
  };
  return {
    ...{
      purpose: question.for,
      most: limits[question.for](),
      cards: question.proposal?.cards ?? [],
      skaters,
    },
    ...{ thrust: 0, thrusts: [], choosesSpeed: false, hers: null, hasDeck: false },
  };
}

/** Whether each card has a job of its own, so that a card is picked for one slot after another. */
export const hasSlots = ({ purpose, most }: HandTerms): boolean =>
  purpose === 'lay' || (purpose === 'play' && most > 1);

/** The choice once this card has been picked too, or put back. A card that is already in another slot changes places. */
export function withCard(terms: HandTerms, cards: Held[], slot: number, card: Held): Held[] {
  const { hers, most } = terms;
  if (hers !== null) return cards.map((each) => (each === hers ? each : card));
  if (!hasSlots(terms))
    return cards.includes(card) && most > 1
      ? cards.filter((each) => each !== card)
      : [...cards, card].slice(-most);
  const displaced = cards[slot];
  if (displaced === undefined) return cards.includes(card) ? cards : [...cards, card];
  return cards.map((each, i) => (i === slot ? card : each === card ? displaced : each));
}

export function answerWith({ purpose, choosesSpeed }: HandTerms, cards: Held[], thrust: number): unknown {
  if (purpose !== 'play') return { cards };
  return choosesSpeed
    ? { thrust, speed: cards[0], card: cards[1] ?? 'deck' }
    : { thrust, card: cards[0] ?? 'deck' };
}

export const inOrder = (hand: Held[]): Held[] =>
  hand.toSorted((a, b) => valueOfHeld(a) - valueOfHeld(b) || a - b);

export const nameOf = (held: Held): string => cardName(cardOf(held));

const verbs: Record<HandTerms['purpose'], [withCards: string, withNone: string]> = {
  play: ['Play', 'From the deck'],
  lay: ['Lay', ''],
  strategist: ['Change', 'Keep them all'],
  pace: ['Play', ''],
  recover: ['Play', 'No card'],
  block: ['Block with', 'Let her by'],
  guard: ['Guard with', 'No guard'],
};

/** The words on the button that plays these cards. */
export function labelFor({ purpose, choosesSpeed }: HandTerms, cards: Held[]): string {
  const [verb, withNone] = verbs[purpose];
  if (cards.length === 0) return withNone;
  if (purpose === 'lay' && cards.length > 1) return `${verb} these`;
  return `${verb} ${cards.map(nameOf).join(' ')}${choosesSpeed && cards.length === 1 ? ' and the deck' : ''}`;
}
