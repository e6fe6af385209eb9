import type { CardAsk, Lot } from '../../../engine/chance';
import type { Seat, Source } from '../../../engine/game';
import { encounterNeeds, withinReachOfBogATen } from './turn/encounters';
import { isCertain } from './turn/combat';
import { hasJokerToUse, hasOldJoker } from './jokers/holding';
import { crewAt, fightOf, type StaticData } from './play';
import type { ChanceQuestion } from './questions';
import type { State } from './state';
import { balls } from './wildlife/creatures';

/** What the rules need to know of a card, by what it is turned for. An encounter's also goes by the terrain. */
const needs = {
  encounter: { need: 'rank' },
  size: { need: 'rank' },
  fire: { need: 'rank' },
  attack: { need: 'rank' },
  search: { need: 'colour' },
  deeper: { need: 'colour' },
  repair: { need: 'rank' },
  salvage: { need: 'suit' },
  snipe: { need: 'rank', except: { A: 'spades' } },
  brawl: { need: 'rank' },
} as const satisfies Record<string, Pick<CardAsk, 'need' | 'except'>>;
export type CardPurpose = keyof typeof needs;

export const heldJoker: Lot = { id: 'joker', label: 'Play your joker', key: 'P' };

/** B17. */
export const skipTheCards: Lot = { id: 'skip', label: 'Skip the cards', key: 'G', isFree: true };

/** `against` tells apart the fights of one turn that a crew is drawn into. */
export function cardQuestion(
  staticData: StaticData,
  state: State,
  seat: Seat,
  purpose: CardPurpose,
  index: number,
  against?: Seat,
): ChanceQuestion {
  const crew = crewAt(state, seat);
  const { shuffle, place } = state.dealt;
  const draw = crew.cards === 'dealt' ? { pile: 'shoe', shuffle, place } : null;
  const ask: CardAsk = { kind: 'card', ...needs[purpose], jokers: staticData.options.jokers > 0 };
  if (purpose === 'encounter') ask.except = encounterNeeds(staticData, crew);

  let key = `${state.turn}/${seat}/${purpose}/${index}`;
  if (against !== undefined) key += `/against-${against}`;
  if (crew.again > 0) key += `/again-${crew.again}`;
  const question: ChanceQuestion = { type: 'chance', for: purpose, key, seat, index, ask, draw };
  // B37, B39.
  const takesJoker = purpose === 'fire' ? hasOldJoker(state, crew) : purpose === 'search';
  const holdsJoker = takesJoker && hasJokerToUse(staticData, crew);
  if (purpose === 'fire' && isCertain(staticData, fightOf(state), holdsJoker)) question.offer = skipTheCards;
  else if (holdsJoker) question.offer = heldJoker;
  return question;
}

/** Straws and balls go back after each draw (B16, B24), so each draw is a shuffle of its own. */
function lot(state: State, key: string, lots: Lot[], source: Source) {
  const draw = source === 'dealt' ? { pile: 'lots', shuffle: state.dealt.lots, place: 0 } : null;
  return { type: 'chance', key: `${state.turn}/${key}`, ask: { kind: 'lot', lots }, draw } as const;
}

const straws: Lot[] = [
  { id: 'red', label: 'Red', key: 'R' },
  { id: 'black', label: 'Black', key: 'B' },
  { id: 'clear', label: 'Clear', key: ' ' },
];

export function strawQuestion(state: State, seat: Seat, stone: number): ChanceQuestion {
  const which = crewAt(state, seat).hurrying ? 'extra' : stone;
  return { ...lot(state, `${seat}/straw/${which}`, straws, state.straws), for: 'straw', seat, index: stone };
}

const ballLots = [...new Set(balls)].map(String).map((id): Lot => ({ id, label: id, key: id }));

export function ballQuestion(state: State, seat: Seat): ChanceQuestion {
  return { ...lot(state, `${seat}/ball`, ballLots, state.balls), for: 'ball', seat, index: 0 };
}

export function shortStrawQuestion(state: State): ChanceQuestion {
  const lots = withinReachOfBogATen(state).map((each) => {
    const { name, mark } = crewAt(state, each);
    return { id: String(each), label: name, key: String(mark + 1) };
  });
  return { ...lot(state, 'all/short-straw', lots, state.straws), for: 'short-straw', seat: null };
}
