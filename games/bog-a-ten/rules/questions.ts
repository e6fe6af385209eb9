import type { Suit } from '../../../engine/cards';
import type { Chance, Choice, Seat } from '../../../engine/game';
import { assertDefined } from '../../../engine/refusal';
import { type Action, actionToChoose } from './turn/action';
import { ballQuestion, type CardPurpose, cardQuestion, shortStrawQuestion, strawQuestion } from './chances';
import { type Aim, nextAttacker, stageOf } from './turn/combat';
import { hasCardToTurn, packToSize } from './turn/encounters';
import { seatsWhere } from './crew';
import { isUndecided, type Reaction } from './gambles/flight';
import { proposeDig, proposeReaction } from './proposals/gambles';
import { seatsToOrder } from './turn/orders';
import { type Pass, seatToPass } from './jokers/passing';
import type { Move } from './turn/move-schema';
import { crewAt, type StaticData, seatToAct } from './play';
import { proposeAim } from './proposals/aim';
import { proposeMove } from './proposals/move';
import { proposeColour, proposeItem, proposeSuit } from './proposals/finds';
import { resultOf, seatToPunch } from './rivalry/brawl';
import type { Clash, Item, Whom } from './rivalry/clash';
import { type Deed, mustPoll } from './rivalry/deeds';
import { menToPick } from './rivalry/shooting';
import { islandToSearch } from './turn/search';
import type { Errand, Fight, State, TokenColour } from './state';
import { stoneDue } from './turn/temple';

/** The answer to each kind of choice that is put to one crew. */
interface Answers {
  move: Move;
  aim: Aim;
  pass: Pass;
  react: Reaction;
  dig: boolean;
  action: Action;
  colour: TokenColour;
  suit: Suit;
  deed: Deed;
  measure: boolean;
  whom: Whom;
  spoil: Item | 'nothing';
  agree: boolean;
}

type Asks<For, Answer, Who> = Choice<Answer> & { for: For; seat: Who; proposal: Answer };

/** `index` is the place in the chain, the shooter, the attacker, the island, the depth of a dig or the stone. */
export type Question =
  | { [For in keyof Answers]: Asks<For, Answers[For], Seat> }[keyof Answers]
  | Asks<'company', 'return', null>
  | Asks<'poll', boolean, null>
  | (Chance & { for: CardPurpose | 'straw' | 'ball'; seat: Seat; index: number })
  | (Chance & { for: 'short-straw'; seat: null });

export type ChoiceQuestion = Extract<Question, { type: 'choice' }>;
export type ChanceQuestion = Extract<Question, { type: 'chance' }>;

/** What is proposed never spends a joker or picks a quarrel, so that a habit of pressing Enter does neither. */
function choice<For extends string, const Answer, Who extends Seat | null>(
  state: State,
  seat: Who,
  purpose: For,
  proposal: Answer,
  ...again: (number | string)[]
): Asks<For, Answer, Who> {
  const key = [state.turn, seat ?? 'all', purpose, ...again].join('/');
  return { type: 'choice', for: purpose, key, seat, proposal };
}

/** In seat order. There are several while the crews choose their moves, turn encounter cards, or face what has come. */
export function openQuestions(staticData: StaticData, state: State): Question[] {
  if (state.errand) return [errandQuestion(staticData, state, state.errand)];
  switch (state.phase) {
    case 'movement':
      return moveQuestions(staticData, state);
    case 'encounters':
      return encounterQuestions(staticData, state);
    case 'combat':
      return [state.fight ? fightQuestion(staticData, state, state.fight) : quietQuestion(staticData, state)];
    case 'rivalry':
      if (state.clash) return [clashQuestion(staticData, state, state.clash)];
      return [choice(state, seatToAct(state), 'deed', { do: 'nothing' }, state.rivalry.ruledOut.length)];
    case 'over':
      return [];
  }
}

function moveQuestions(staticData: StaticData, state: State): Question[] {
  const seats = seatsToOrder(state);
  if (seats.length === 0) return [choice(state, null, 'company', 'return')];
  return seats.map((seat) => {
    const crew = crewAt(state, seat);
    const repairs = crew.repairs > 0 ? [crew.repairs] : [];
    return choice(state, seat, 'move', proposeMove(staticData, crew), ...repairs);
  });
}

function errandQuestion(staticData: StaticData, state: State, errand: Errand): Question {
  const { seat } = errand;
  const crew = crewAt(state, seat);
  switch (errand.for) {
    case 'repair':
    case 'salvage':
      return cardQuestion(staticData, state, seat, errand.for, crew.repairs);
    case 'dig':
      return choice(state, seat, 'dig', proposeDig(errand), errand.depth);
    case 'deeper':
      return cardQuestion(staticData, state, seat, 'deeper', errand.depth);
    case 'colour':
      return choice(state, seat, 'colour', proposeColour(crew));
    case 'suit':
      return choice(state, seat, 'suit', proposeSuit(crew));
  }
}

/**
 * Real cards can all be turned at once. A dealt card waits for its place in seat order, or else the order of asking
 * would choose who got which, and undo could deal it again.
 */
function encounterCards(staticData: StaticData, state: State): Question[] {
  const seats = state.bogATen ? [] : seatsWhere(state, hasCardToTurn);
  return seats.flatMap((seat, i) => {
    const crew = crewAt(state, seat);
    if (i > 0 && crew.cards === 'dealt') return [];
    return crew.closed
      ? cardQuestion(staticData, state, seat, 'size', packToSize(crew))
      : cardQuestion(staticData, state, seat, 'encounter', crew.met.length);
  });
}

function encounterQuestions(staticData: StaticData, state: State): Question[] {
  const cards = encounterCards(staticData, state);
  if (cards.length > 0) return cards;
  const holder = seatToPass(state);
  if (holder !== null) return [choice(state, holder, 'pass', 'keep', state.passing.passes)];
  if (!state.bogATen)
    return seatsWhere(state, isUndecided).map((seat) =>
      choice(state, seat, 'react', proposeReaction(staticData, state, seat)),
    );
  const { victim } = state.bogATen;
  return [victim === null ? shortStrawQuestion(state) : ballQuestion(state, victim)];
}

function fightQuestion(staticData: StaticData, state: State, fight: Fight): Question {
  const { seat } = fight;
  const stage = stageOf(staticData.options, fight);
  if (stage === 'fire') return cardQuestion(staticData, state, seat, 'fire', fight.cards.length);
  if (stage === 'attack') return cardQuestion(staticData, state, seat, 'attack', nextAttacker(fight));
  return choice(state, seat, 'aim', { aim: proposeAim(staticData, crewAt(state, seat), fight) });
}

function quietQuestion(staticData: StaticData, state: State): Question {
  if (mustPoll(staticData, state)) return choice(state, null, 'poll', false);
  const seat = seatToAct(state);
  const action = actionToChoose(staticData, state, seat);
  if (action) return choice(state, seat, 'action', action === 'search' ? action : 'wait');
  const crew = crewAt(state, seat);
  const island = islandToSearch(staticData.options, crew);
  if (island !== null) return cardQuestion(staticData, state, seat, 'search', island);
  return strawQuestion(state, seat, assertDefined(stoneDue(crew), 'a stone to draw for'));
}

function clashQuestion(staticData: StaticData, state: State, clash: Clash): Question {
  const { seat, target } = clash;
  if (!clash.measured)
    return choice(state, seat, 'measure', true, clash.do, target, state.rivalry.ruledOut.length);
  switch (clash.do) {
    case 'shoot': {
      if (!clash.picking) return cardQuestion(staticData, state, seat, 'snipe', clash.cards.length);
      const best = assertDefined(menToPick(crewAt(state, target))[0], 'a man');
      return choice(state, seat, 'whom', best, clash.cards.length);
    }
    case 'fight': {
      const puncher = seatToPunch(clash);
      if (puncher === seat) return cardQuestion(staticData, state, seat, 'brawl', clash.cards.length);
      if (puncher === target)
        return cardQuestion(staticData, state, target, 'brawl', clash.cards.length - clash.men[0], seat);
      const { winner } = resultOf(clash);
      return choice(state, winner, 'spoil', proposeItem(state, clash), seat, clash.taken.length);
    }
    case 'trade':
      return choice(state, target, 'agree', false, seat);
  }
}
