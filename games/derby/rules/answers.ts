import { z } from 'zod';
import type { Card } from '../../../engine/cards';
import { readDrawn } from '../../../engine/chance';
import type { Seat } from '../../../engine/game';
import { assertDefined, isRefusal, readThen, type Refusal } from '../../../engine/refusal';
import { riskFoul, turnFoulCard } from './activation/foul';
import { bid, bidFromHand } from './pack/pace';
import { commitCards, letBy, showCard } from './activation/block';
import { activationOf, her, jamOf, moverOf, type Play, skaterAt } from './bout';
import { cardOf, type Held, heldOf } from './cards/cards';
import { cardsSchema, changeCards, checkInHand, laySpeedCards } from './cards/chores';
import { drawCard, pilesOf } from './cards/deck';
import { callLineUps } from './jam/jam';
import { chooseLineUp, chooseStart, manageBench, startSchema, swapSchema } from './jam/line-up';
import { planRoute, routeSchema, takeWhip } from './activation/move';
import { answerConfusion, playStrategyCard, showSpeedCard, turnSpeedCard } from './activation/opening';
import { playFromHand, playSchema } from './activation/from-hand';
import { comeBack } from './jam/penalties';
import type { HandPurpose, Question, YesOrNo } from './questions';
import { passStar } from './activation/star';
import { refuse } from './refusals';
import { lineUpSchema } from './state';
import { callOn, turnTrialCard } from './activation/trials';

export const laneSchema = z.strictObject({ lane: z.int() });
const yesOrNo = z.boolean();

/** Checks an answer, and hands it to the rule that asked for it. Either may return a refusal. */
export function takeAnswer(play: Play, question: Question, answer: unknown): unknown {
  const reading = <T>(schema: z.ZodType<T>, what: string, take: (value: T) => unknown) =>
    readThen(schema, answer, what, take);

  if (question.type === 'chance') return takeDrawn(play, question, answer);
  switch (question.for) {
    case 'lay-out':
    case 'break':
      return reading(z.literal(true), 'the word to go on', () => goOn(play, question.for));
    case 'line-up':
      return reading(lineUpSchema, 'a line-up', (lineUp) => chooseLineUp(play, question.seat, lineUp));
    case 'start':
      return reading(startSchema, 'a starting place', ({ pivotAt }) =>
        chooseStart(play, question.seat, pivotAt),
      );
    case 'bench':
      return reading(swapSchema, 'a change of skater', (swap) => manageBench(play, question.seat, swap));
    case 'play':
      return reading(playSchema, 'a thrust and her cards', (chosen) => playFromHand(play, chosen));
    case 'route':
      return reading(routeSchema, 'a route', ({ lanes }) => planRoute(play, lanes));
    case 'return':
      return reading(laneSchema, 'a lane', ({ lane }) =>
        comeBack(play, skaterAt(play.state, question.skater), lane),
      );
    case 'strategist':
    case 'lay':
    case 'pace':
    case 'recover':
    case 'block':
    case 'guard':
      return reading(cardsSchema, 'some cards from the hand', ({ cards }) =>
        fromHand[question.for](play, question.seat, cards),
      );
    default:
      return reading(yesOrNo, 'a yes or a no', (wanted) => decide(play, question.for, wanted));
  }
}

function goOn(play: Play, purpose: 'lay-out' | 'break'): void {
  if (purpose === 'break') callLineUps(play);
  else for (const coach of play.state.coaches) coach.mustLayOut = false;
}

const fromHand: Record<HandPurpose, (play: Play, seat: Seat, cards: Held[]) => Refusal | null> = {
  strategist: changeCards,
  lay: laySpeedCards,
  pace: bidFromHand,
  block: (play, seat, cards) => commitCards(play, 'cards', seat, cards),
  guard: (play, seat, cards) => commitCards(play, 'guards', seat, cards),
  recover(play, seat, [card, ...more]) {
    if (more.length > 0) return refuse('oneCardOnly');
    return card === undefined
      ? answerConfusion(play, null)
      : (checkInHand(play.state, seat, [card]) ?? answerConfusion(play, cardOf(card)));
  },
};

function decide(play: Play, purpose: YesOrNo, wanted: boolean): void {
  const { state } = play;
  const activation = activationOf(state);
  switch (purpose) {
    case 'offer':
      if (wanted) activation.block.declared = true;
      else letBy(play);
      break;
    case 'foul':
      return riskFoul(play, wanted);
    case 'whip':
      return takeWhip(play, wanted);
    case 'mascot':
    case 'medic':
      return callOn(play, purpose === 'mascot' ? 'Mascot' : 'Medic', wanted);
    case 'star':
      if (wanted) passStar(play);
      activation.stage = 'call';
      break;
    case 'call':
      jamOf(state).calledOff = wanted;
      if (wanted) play.events.push({ type: 'called-off', rule: 'D32', ...her(moverOf(state)) });
      activation.stage = 'done';
      break;
  }
}

function takeDrawn(play: Play, question: Extract<Question, { type: 'chance' }>, answer: unknown): unknown {
  const drawn = readDrawn(question.ask, answer);
  if (isRefusal(drawn)) return drawn;
  const given = 'lot' in drawn ? null : drawn;
  const card = (): Card => assertDefined(given, 'a card');
  if (question.draw && !pilesOf(play.state, question.seat).stock.includes(heldOf(card())))
    return refuse('notInDeck');

  switch (question.for) {
    case 'coherence':
      return answerConfusion(play, given);
    case 'draw':
      return drawCard(play.state, question.seat, question.skater, heldOf(card()));
    case 'pace-card':
      return bid(play, question.seat, card());
    case 'foul-card':
      return turnFoulCard(play, given);
    case 'tie':
      return showSpeedCard(play, skaterAt(play.state, question.skater), card());
    case 'speed':
      return turnSpeedCard(play, card());
    case 'strategy':
      return playStrategyCard(play, card());
    case 'trial':
      return turnTrialCard(play, card());
    case 'block-card':
      return showCard(play, 'cards', skaterAt(play.state, question.skater), given);
    case 'guard-card':
      return showCard(play, 'guards', skaterAt(play.state, question.skater), given);
  }
}
