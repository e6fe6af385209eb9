import type { Seat } from '../../../engine/game';
import { sure } from '../../../engine/refusal';
import { capital, count, listed } from '../../../engine/words';
import { islandIds, islandOf } from '../chart/chart';
import { firepowerOf, shootersAt } from '../combat';
import { creatures } from '../creatures';
import { isAboard, rangeOf, terrainOf } from '../crew';
import { creatureFor } from '../encounters';
import { canPutToSea, isCrossing, isLegal } from '../moves';
import { crewAt, type Scenery } from '../play';
import type { Question } from '../questions';
import { islandToSearch } from '../search';
import type { Crew, Fight, State } from '../state';
import { stoneDue } from '../temple';
import { measure, shooterName, some, whereabouts } from './phrases';

/** What to do now, in words: "Red", "turn 4 cards, hero first", and why. */
export interface Prompt {
  who: string;
  action: string;
  why: string;
  rule: string;
}

export function promptFor(scenery: Scenery, state: State, question: Question): Prompt {
  if (question.for === 'company') {
    return {
      who: 'Everyone',
      action: 'come back to the table',
      why: 'All the crews are sitting out.',
      rule: 'B30',
    };
  }
  if (question.for === 'short-straw') {
    const crews = question.ask.kind === 'lot' ? question.ask.lots.map(({ label }) => label) : [];
    const why = `${listed(crews)} each draw one. Bog-A-Ten attacks whoever has the short straw.`;
    return { who: 'Launches in deep water', action: 'draw straws', why, rule: 'B15' };
  }
  const crew = crewAt(state, question.seat);
  const ask = (action: string, why: string, rule: string) => ({ who: crew.name, action, why, rule });
  const fight = () => sure(state.fight, 'a fight');

  switch (question.for) {
    case 'move':
      return ask(...moveWords(scenery, crew));
    case 'encounter': {
      if (crew.met.length > 0)
        return ask('turn another card', 'Cards are turned until one brings nothing.', 'B11');
      const from = creatureFor(scenery.options, crew, '10') ? 'A ten' : 'A jack';
      return ask(
        'turn an encounter card',
        `${from} or higher brings something ${whereabouts[terrainOf(crew)]}.`,
        'B10',
      );
    }
    case 'size': {
      const { name } = creatures[sure(crew.met[question.index], 'a pack').creature];
      return ask(
        'turn a card for the pack',
        `How many ${name}s? The higher the card, the more there are.`,
        'B13',
      );
    }
    case 'ball':
      return ask('draw a ball', 'Its number is how many tentacles attack.', 'B16');
    case 'aim':
      return ask('take aim', `${capital(foesOf(fight()))}.`, 'B17');
    case 'fire':
      return ask(fireAction(fight()), fireReason(fight(), question.index), 'B18');
    case 'attack': {
      const { foes } = fight();
      const { name } = creatures[sure(foes[question.index], 'an attacker').creature];
      const left = foes.filter(({ fate }) => fate === 'alive').length;
      const numbers = isAboard(crew) ? 'A number damages the launch.' : 'A number misses.';
      const action = left > 1 ? `turn ${left} cards, one for each creature` : `turn a card for the ${name}`;
      return ask(action, `The ${name} attacks. A jack or higher kills a man. ${numbers}`, 'B19');
    }
    case 'search': {
      const why = `Searching ${islandOf(scenery.chart, question.index).name}: a number finds 1 token of its colour, a picture 2, an ace 3.`;
      return ask('turn a search card', why, 'B21');
    }
    case 'straw':
      return ask(
        `draw a straw for stone ${question.index}`,
        'Red or black costs a token of that colour, or a man.',
        'B24',
      );
  }
}

function moveWords(scenery: Scenery, crew: Crew): [action: string, why: string, rule: string] {
  const { chart } = scenery;
  if (isCrossing(crew)) return ['go on over the stones', 'There is no turning back.', 'B23'];
  if (crew.place.on === 'stones')
    return ['leave the temple', 'Down to the beach, and then for the exit.', 'B23'];
  if (crew.place.on === 'island')
    return ['choose your move', 'Stay on the island, or go down to the beach.', 'B9'];
  const goes = `${crew.integrity > 0 ? 'sail' : 'swim'} up to ${measure(chart, rangeOf(crew))}`;
  if (crew.place.on === 'beach') {
    const climbs = islandIds(chart).some((island) => isLegal(scenery, crew, { move: 'climb', island }));
    const leaves = canPutToSea(scenery, crew) ? goes : 'give up';
    return ['choose your move', `${climbs ? 'Climb, stay' : 'Stay'}, or ${leaves}.`, 'B9'];
  }
  return ['choose your course', `You can ${goes} this turn.`, crew.integrity > 0 ? 'B7' : 'B27'];
}

function foesOf({ foes }: Fight): string {
  const kinds = foes.map(({ creature }) => creature);
  return listed([...new Set(kinds)].map((kind) => some(kind, kinds.filter((each) => each === kind).length)));
}

function fireAction({ shooters, cards }: Fight): string {
  const left = shooters - cards.length;
  if (left === 1) return `turn a card for ${shooterName(cards.length)}`;
  return cards.length === 0 ? `turn ${left} cards, hero first` : `turn ${count(left, 'more card')}`;
}

function fireReason(fight: Fight, shooter: number): string {
  const who = capital(shooterName(shooter));
  const target = fight.aim?.[shooter] ?? -1;
  const foe = fight.foes[target];
  if (!fight.aim || !foe) return `${who} fires. You aim once all the cards are turned.`;
  const { name, hits } = creatures[foe.creature];
  const shooters = shootersAt(fight.aim, target);
  const short = hits + 1 - firepowerOf(fight, shooters).firepower;
  const cards = shooters.filter((each) => each >= shooter).length;
  const need =
    short <= 2 * cards ? 'It cannot survive.' : `It takes ${short} from ${count(cards, 'card')} to kill it.`;
  return `${who} ${fight.knives ? 'stabs' : 'fires'} at the ${name}. ${need}`;
}

/** Who will be asked after this crew, as far as can be told before the cards are turned. */
export function seatAfter({ options }: Scenery, state: State, seat: Seat | null): Seat | null {
  if (seat === null || (state.phase === 'encounters' && state.bogATen)) return null;
  const asked = {
    movement: () => true,
    encounters: (crew: Crew) => crew.place.on !== 'stones',
    combat: (crew: Crew) =>
      crew.met.length > 0 || islandToSearch(options, crew) !== null || stoneDue(crew) !== null,
    over: () => false,
  }[state.phase];
  const next = state.crews.findIndex(
    (crew, i) => i !== seat && crew.status === 'playing' && !crew.done && asked(crew),
  );
  return next < 0 ? null : next;
}
