import type { Ask, CardAsk, Lot } from '../../engine/chance';
import type { Chance, Choice, Seat, Source } from '../../engine/game';
import { sure } from '../../engine/refusal';
import { type Aim, nextAttacker, stageOf } from './combat';
import { balls } from './creatures';
import { packToSize, withinReachOfBogATen } from './encounters';
import type { Move } from './moves';
import { crewAt, type Scenery, seatToAct } from './play';
import { proposeAim } from './proposed-aim';
import { proposeMove } from './proposed-move';
import { islandToSearch } from './search';
import { shoeSize } from './shoe';
import type { Fight, State } from './state';
import { stoneDue } from './temple';

export type CardPurpose = 'encounter' | 'size' | 'fire' | 'attack' | 'search';

/** `index` is the place in the chain, the shooter, the attacker, the island or the stone. */
export type Question =
  | (Choice<Move> & { for: 'move'; seat: Seat; proposal: Move })
  | (Choice<Aim> & { for: 'aim'; seat: Seat; proposal: Aim })
  | (Choice<'return'> & { for: 'company'; seat: null; proposal: 'return' })
  | (Chance & { for: CardPurpose | 'straw' | 'ball'; seat: Seat; index: number })
  | (Chance & { for: 'short-straw'; seat: null });

const rankOnly: CardAsk = { kind: 'card', need: 'rank', jokers: false };

const cardAsks: Record<CardPurpose, CardAsk> = {
  encounter: { ...rankOnly, except: { A: 'spades' } },
  size: rankOnly,
  fire: rankOnly,
  attack: rankOnly,
  search: { ...rankOnly, need: 'colour' },
};

const straws: Lot[] = [
  { id: 'red', label: 'Red', key: 'R' },
  { id: 'black', label: 'Black', key: 'B' },
  { id: 'clear', label: 'Clear', key: ' ' },
];

const ballLots = [...new Set(balls)].map(String).map((id): Lot => ({ id, label: id, key: id }));

export function openQuestion(scenery: Scenery, state: State): Question | null {
  switch (state.phase) {
    case 'movement':
      return moveQuestion(scenery, state);
    case 'encounters':
      return encounterQuestion(state);
    case 'combat':
      return state.fight ? fightQuestion(scenery, state, state.fight) : quietQuestion(scenery, state);
    case 'over':
      return null;
  }
}

function moveQuestion(scenery: Scenery, state: State): Question {
  const seat = seatToAct(state);
  if (seat < 0)
    return {
      type: 'choice',
      for: 'company',
      key: `${state.turn}/all/company`,
      seat: null,
      proposal: 'return',
    };
  const proposal = proposeMove(scenery, crewAt(state, seat));
  return { type: 'choice', for: 'move', key: `${state.turn}/${seat}/move`, seat, proposal };
}

function encounterQuestion(state: State): Question {
  if (!state.bogATen) {
    const seat = seatToAct(state);
    const crew = crewAt(state, seat);
    return crew.closed
      ? card(state, seat, 'size', packToSize(crew))
      : card(state, seat, 'encounter', crew.met.length);
  }
  const seat = state.bogATen.victim;
  if (seat !== null) {
    return { ...lot(state, `${seat}/ball`, ballLots, state.balls), for: 'ball', seat, index: 0 };
  }
  const lots = withinReachOfBogATen(state).map((each) => {
    const { name, mark } = crewAt(state, each);
    return { id: String(each), label: name, key: String(mark + 1) };
  });
  return { ...lot(state, 'all/short-straw', lots, state.straws), for: 'short-straw', seat: null };
}

function fightQuestion({ options }: Scenery, state: State, fight: Fight): Question {
  const { seat } = fight;
  const stage = stageOf(options, fight);
  if (stage === 'fire') return card(state, seat, 'fire', fight.cards.length);
  if (stage === 'attack') return card(state, seat, 'attack', nextAttacker(fight));
  return {
    type: 'choice',
    for: 'aim',
    key: `${state.turn}/${seat}/aim`,
    seat,
    proposal: { aim: proposeAim(fight) },
  };
}

function quietQuestion({ options }: Scenery, state: State): Question {
  const seat = seatToAct(state);
  const crew = crewAt(state, seat);
  const island = islandToSearch(options, crew);
  if (island !== null) return card(state, seat, 'search', island);
  const stone = sure(stoneDue(crew), 'a stone to draw for');
  return { ...lot(state, `${seat}/straw/${stone}`, straws, state.straws), for: 'straw', seat, index: stone };
}

function card(state: State, seat: Seat, purpose: CardPurpose, index: number): Question {
  const { cards } = state.dealt;
  const draw =
    crewAt(state, seat).cards === 'dealt'
      ? { pile: 'shoe', shuffle: Math.floor(cards / shoeSize), place: cards % shoeSize }
      : null;
  const key = `${state.turn}/${seat}/${purpose}/${index}`;
  return { type: 'chance', for: purpose, key, seat, index, ask: cardAsks[purpose], draw };
}

/** Straws and balls go back after each draw (B16, B24), so each draw is a shuffle of its own. */
function lot(state: State, key: string, lots: Lot[], source: Source) {
  const ask: Ask = { kind: 'lot', lots };
  const draw = source === 'dealt' ? { pile: 'lots', shuffle: state.dealt.lots, place: 0 } : null;
  return { type: 'chance' as const, key: `${state.turn}/${key}`, ask, draw };
}
