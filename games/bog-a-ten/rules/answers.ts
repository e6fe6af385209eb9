import { z } from 'zod';
import { type Card, joker, suits } from '../../../engine/cards';
import { readDrawn } from '../../../engine/chance';
import { takesOffer } from '../../../engine/game';
import { assertDefined, isRefusal, readThen } from '../../../engine/refusal';
import { refuse } from './refusals';
import { actionSchema, takeAction } from './turn/action';
import { wish } from './umpire/attendance';
import { aimSchema, declareAim, skipCards, turnAttackCard, turnFireCard } from './turn/combat';
import { seatsWhere } from './crew';
import { chooseVictim, drawBall, sizePack, turnEncounterCard } from './turn/encounters';
import { strawSchema } from './events';
import { keepJoker, spendJoker } from './jokers/holding';
import { passOn, passSchema } from './jokers/passing';
import { turnRepairCard } from './jokers/repair';
import { salvage, turnSalvageCard } from './jokers/salvage';
import { skipTheCards } from './chances';
import { chooseToDig, offerToDig, turnDigCard } from './gambles/digging';
import { react, reactionSchema } from './gambles/flight';
import { moveSchema } from './turn/move-schema';
import { giveOrder } from './turn/orders';
import { clashOf, crewAt, fightOf, type Play } from './play';
import type { ChanceQuestion, ChoiceQuestion, Question } from './questions';
import { takeItem, turnBrawlCard } from './rivalry/brawl';
import { itemSchema, whomSchema } from './rivalry/clash';
import { beginDeed, deedSchema, takeMeasure, takePoll } from './rivalry/deeds';
import { pickOff, turnShotCard } from './rivalry/shooting';
import { settleTrade } from './rivalry/trade';
import { chooseColour, search } from './turn/search';
import { countDealtCard, countRealCard } from './shoe';
import { tokenColourSchema } from './state';
import { drawStraw } from './turn/temple';

const yesOrNo = z.boolean();
const suitSchema = z.enum(suits);
const spoilSchema = z.enum([...itemSchema.options, 'nothing']);

/** Checks an answer, and hands it to the rule that asked for it. Either may return a refusal. */
export function takeAnswer(play: Play, question: Question, answer: unknown): unknown {
  play.state.lastFight = play.state.lastClash = null;
  return question.type === 'chance' ? takeDrawn(play, question, answer) : takeChoice(play, question, answer);
}

function takeChoice(play: Play, question: ChoiceQuestion, answer: unknown): unknown {
  const { state } = play;
  const take = <T>(schema: z.ZodType<T>, what: string, act: (value: T) => unknown) =>
    readThen(schema, answer, what, act);

  switch (question.for) {
    case 'move':
      return take(moveSchema, 'a move', (move) => giveOrder(play, question.seat, move));
    case 'aim':
      return take(aimSchema, 'an aim', (aim) => declareAim(play, fightOf(play.state), aim));
    case 'pass':
      return take(passSchema, 'an encounter to pass on', (pass) => passOn(play, question.seat, pass));
    case 'react':
      return take(reactionSchema, 'fight, flight or bait', (reaction) =>
        react(play, question.seat, reaction),
      );
    case 'dig':
      return take(yesOrNo, 'yes or no', (wanted) => chooseToDig(play, wanted));
    case 'action':
      return take(actionSchema, 'an action', (action) => takeAction(play, question.seat, action));
    case 'colour':
      return take(tokenColourSchema, 'red or black', (colour) => chooseColour(play, colour));
    case 'suit':
      return take(suitSchema, 'a suit', (suit) => salvage(play, question.seat, joker, suit));
    case 'poll':
      return take(yesOrNo, 'yes or no', (anyone) => takePoll(play, anyone));
    case 'deed':
      return take(deedSchema, 'an action', (deed) => beginDeed(play, question.seat, deed));
    case 'measure':
      return take(yesOrNo, 'yes or no', (near) =>
        takeMeasure(play, assertDefined(state.clash, 'a clash'), near),
      );
    case 'whom':
      return take(whomSchema, 'a man', (whom) => pickOff(play, clashOf(state, 'shoot'), whom));
    case 'spoil':
      return take(spoilSchema, 'an item', (item) => takeItem(play, clashOf(state, 'fight'), item));
    case 'agree':
      return take(yesOrNo, 'yes or no', (agreed) => settleTrade(play, clashOf(state, 'trade'), agreed));
    case 'company':
      if (answer !== 'return') return refuse('allSittingOut');
      for (const seat of seatsWhere(state, ({ status }) => status === 'sitting-out'))
        wish(play, seat, 'return');
      return null;
  }
}

function takeDrawn(play: Play, question: ChanceQuestion, answer: unknown): unknown {
  if (question.seat !== null && takesOffer(question, answer)) {
    if (question.offer?.id === skipTheCards.id) return skipCards(play, fightOf(play.state));
    spendJoker(play, question.seat, question.for === 'fire' ? 'fire' : 'search');
    if (question.for === 'fire') turnFireCard(play, fightOf(play.state), joker);
    else play.state.errand = { seat: question.seat, for: 'colour', island: question.index };
    return null;
  }
  const drawn = readDrawn(question.ask, answer);
  if (isRefusal(drawn)) return drawn;
  if ('lot' in drawn) {
    takeLot(play, question, drawn.lot);
    if (question.draw) play.state.dealt = { ...play.state.dealt, lots: play.state.dealt.lots + 1 };
  } else {
    takeCard(play, question, drawn);
    if (question.draw) countDealtCard(play);
    else countRealCard(play, drawn);
  }
  return null;
}

function takeLot(play: Play, question: ChanceQuestion, lot: string): void {
  if (question.for === 'short-straw') chooseVictim(play, Number(lot), true);
  else if (question.for === 'ball') drawBall(play, question.seat, Number(lot));
  else drawStraw(play, question.seat, question.index, strawSchema.parse(lot));
}

/** B35. */
const keepsJokers: ChanceQuestion['for'][] = ['encounter', 'size', 'deeper', 'snipe', 'brawl'];

function takeCard(play: Play, question: ChanceQuestion, card: Card): void {
  const { state } = play;
  if (question.seat === null) return;
  const { seat } = question;
  const kept = card.rank === 'joker' && keepsJokers.includes(question.for);
  const crew = crewAt(state, seat);
  crew.again = kept ? crew.again + 1 : 0;
  if (kept) return keepJoker(play, seat);

  switch (question.for) {
    case 'encounter':
      return turnEncounterCard(play, seat, card);
    case 'size':
      return sizePack(play, seat, card, true);
    case 'search':
      search(play, seat, question.index, card);
      return offerToDig(play, { seat, island: question.index, depth: 0, found: { red: 0, black: 0 } }, card);
    case 'deeper':
      return turnDigCard(play, card);
    case 'fire':
      return turnFireCard(play, fightOf(play.state), card);
    case 'attack':
      return turnAttackCard(play, fightOf(play.state), card);
    case 'repair':
      return turnRepairCard(play, seat, card);
    case 'salvage':
      return turnSalvageCard(play, seat, card);
    case 'snipe':
      return turnShotCard(play, clashOf(state, 'shoot'), card);
    case 'brawl':
      return turnBrawlCard(play, clashOf(state, 'fight'), seat, card);
  }
}
