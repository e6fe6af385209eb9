import { isAceOfSpades, ranks, suits } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { capital, count, listed } from '../../../../engine/words';
import { actionToChoose } from '../turn/action';
import { isChart, islandIds, islandName } from '../chart/chart';
import { biteOf, firepowerOf, isYetToAttack, manOf, shootersAt } from '../turn/combat';
import { canPutToSea, rangeOf, terrainOf } from '../crew';
import { bringsCreature } from '../turn/encounters';
import { canRepair } from '../jokers/repair';
import { isCrossing, isLegal } from '../turn/moves';
import { crewAt, type StaticData } from '../play';
import type { Question } from '../questions';
import { deedsOpenTo } from '../rivalry/deeds';
import { boardingRange, gunRange } from '../rivalry/reach';
import { islandToSearch } from '../turn/search';
import type { Crew, Fight, State } from '../state';
import { stoneDue } from '../turn/temple';
import { firepowerToStop, speciesOf } from '../wildlife/fauna';
import { measure, several, shooterName, some, whereabouts } from './phrases';
import { optionalWords, type Words } from './prompt-options';

/** What to do now, in words: "Red", "turn 4 cards, hero first", and why. */
export interface Prompt {
  who: string;
  action: string;
  why: string;
  rule: string;
}

/** The room sees no buttons, so the words make the offer too. */
const withJoker = (prompt: Prompt, offer: string | false): Prompt =>
  offer ? { ...prompt, why: `${prompt.why} ${offer}` } : prompt;

export function promptFor(staticData: StaticData, state: State, question: Question): Prompt {
  if (question.for === 'company') {
    return {
      who: 'Everyone',
      action: 'come back to the table',
      why: 'All the crews are sitting out.',
      rule: 'B30',
    };
  }
  if (question.for === 'poll') {
    const [far, near] = [gunRange, boardingRange].map((range) => measure(staticData.chart, range));
    const why = `Shooting reaches ${far}. The rest needs the same beach or island, or ${near} in water.`;
    return { who: 'Anyone', action: 'shoot, fight or trade this turn?', why, rule: 'B42' };
  }
  if (question.for === 'short-straw') {
    const crews = question.ask.kind === 'lot' ? question.ask.lots.map(({ label }) => label) : [];
    const why = `${listed(crews)} each draw one. Bog-A-Ten attacks whoever has the short straw.`;
    return { who: 'Launches in deep water', action: 'draw straws', why, rule: 'B15' };
  }
  const crew = crewAt(state, question.seat);
  const ask = (action: string, why: string, rule: string) => ({ who: crew.name, action, why, rule });
  const fight = () => assertDefined(state.fight, 'a fight');

  switch (question.for) {
    case 'move':
      return withJoker(
        ask(...moveWords(staticData, crew)),
        canRepair(crew) && 'Or first play your joker for a repair.',
      );
    case 'encounter': {
      if (state.again > 0)
        return ask('turn another card', 'Put the joker in front of you. This card takes its place.', 'B35');
      if (crew.met.length > 0)
        return ask('turn another card', 'Cards are turned until one brings nothing.', 'B11');
      return ask(
        'turn an encounter card',
        `${dangerOf(staticData, crew)} ${whereabouts[terrainOf(crew)]}.`,
        'B10',
      );
    }
    case 'size': {
      const pack = several(speciesOf(staticData, assertDefined(crew.met[question.index], 'a pack').creature));
      return ask(
        'turn a card for the pack',
        `How many ${pack}? The higher the card, the more there are.`,
        'B13',
      );
    }
    case 'ball':
      return ask('draw a ball', 'Its number is how many tentacles attack.', 'B16');
    case 'aim':
      return ask('take aim', `${capital(foesOf(staticData, fight()))}.`, 'B17');
    case 'fire':
      return withJoker(
        ask(fireAction(fight()), fireReason(staticData, fight(), question.index), 'B18'),
        !!question.offer && 'Or play your joker: 15.',
      );
    case 'attack': {
      const { foes } = fight();
      const creature = speciesOf(staticData, assertDefined(foes[question.index], 'an attacker').creature);
      const { name } = creature;
      const left = foes.filter(isYetToAttack).length;
      const numbers = biteOf(creature, { rank: '2', suits: 'S' }, crew).damages
        ? 'A number damages the launch.'
        : 'A number misses.';
      const action = left > 1 ? `turn ${left} cards, one for each creature` : `turn a card for the ${name}`;
      const attacks = creature.simultaneous ? 'attacks, dead or alive' : 'attacks';
      const deadly = creature.killsOnAce ? 'Only an ace' : 'A jack or higher';
      return ask(
        action,
        `The ${name} ${attacks}. ${deadly} kills a man. ${numbers}`,
        creature.simultaneous ? 'B34' : 'B19',
      );
    }
    case 'search': {
      if (question.offer)
        return ask(
          'turn a search card',
          'It finds 1 to 3 tokens. Or play your joker, for 4 of either colour.',
          'B39',
        );
      const why = `Searching ${islandName(staticData.chart, question.index)}: a number finds 1 token of its colour, a picture 2, an ace 3.`;
      return ask('turn a search card', why, 'B21');
    }
    case 'straw':
      return ask(
        `draw a straw for stone ${question.index}`,
        'Red or black costs a token of that colour, or a man.',
        'B24',
      );
    default:
      return ask(
        ...assertDefined(
          optionalWords(staticData, state, question, question.seat),
          `words for ${question.for}`,
        ),
      );
  }
}

const rankNames: Record<string, string | undefined> = {
  7: 'A seven',
  8: 'An eight',
  9: 'A nine',
  10: 'A ten',
  J: 'A jack',
  Q: 'A queen',
  K: 'A king',
  A: 'An ace',
};

/** Under house rules, some cards above the lowest that brings anything may be quiet. */
function dangerOf(staticData: StaticData, crew: Crew): string {
  const brings = ranks.map((rank) =>
    suits.map((suit) => isAceOfSpades({ rank, suits: suit }) || bringsCreature(staticData, crew, rank, suit)),
  );
  const lowest = brings.findIndex((each) => each.includes(true));
  const rank = ranks[lowest] ?? 'A';
  const always = !brings.slice(lowest).flat().includes(false);
  return `${rankNames[rank] ?? `A ${rank}`}${rank === 'A' ? '' : ' or higher'} ${always ? 'brings' : 'may bring'} something`;
}

function moveWords(staticData: StaticData, crew: Crew): Words {
  const { chart } = staticData;
  if (isCrossing(crew)) return ['go on over the stones', 'There is no turning back.', 'B23'];
  if (crew.place.on === 'stones')
    return ['leave the temple', 'Down to the beach, and then for the exit.', 'B23'];
  if (crew.place.on === 'island')
    return ['choose your move', 'Stay on the island, or go down to the beach.', 'B9'];
  const goes = `${crew.integrity > 0 ? 'sail' : 'swim'} up to ${measure(chart, rangeOf(crew))}`;
  if (crew.place.on === 'beach') {
    const climbs = islandIds(chart).some((island) => isLegal(staticData, crew, { move: 'climb', island }));
    const leaves = canPutToSea(staticData, crew) ? goes : 'give up';
    return ['choose your move', `${climbs ? 'Climb, stay' : 'Stay'}, or ${leaves}.`, 'B9'];
  }
  if (!isChart(chart))
    return ['move your model', `You can ${goes}. Where does it end up?`, crew.integrity > 0 ? 'B7' : 'B27'];
  return ['choose your course', `You can ${goes} this turn.`, crew.integrity > 0 ? 'B7' : 'B27'];
}

function foesOf(staticData: StaticData, { foes }: Fight): string {
  const kinds = foes.map(({ creature }) => creature);
  return listed(
    [...new Set(kinds)].map((kind) =>
      some(speciesOf(staticData, kind), kinds.filter((each) => each === kind).length),
    ),
  );
}

function fireAction(fight: Fight): string {
  const { shooters, cards, hero } = fight;
  const left = shooters - cards.length;
  if (left === 1) return `turn a card for ${shooterName(manOf(fight, cards.length))}`;
  return cards.length === 0
    ? `turn ${left} cards${hero ? ', hero first' : ''}`
    : `turn ${count(left, 'more card')}`;
}

function fireReason(staticData: StaticData, fight: Fight, shooter: number): string {
  const who = capital(shooterName(manOf(fight, shooter)));
  const target = fight.aim?.[shooter] ?? -1;
  const foe = fight.foes[target];
  if (!fight.aim || !foe) return `${who} fires. You aim once all the cards are turned.`;
  const creature = speciesOf(staticData, foe.creature);
  const shooters = shootersAt(fight.aim, target);
  const { firepower } = firepowerOf(fight, shooters);
  const cards = shooters.filter((each) => each >= shooter).length;
  const toStop = firepowerToStop(creature, staticData.options) - firepower;
  const toKill = creature.undying ? Infinity : creature.hits + 1 - firepower;
  const takes = `It takes ${toStop} from ${count(cards, 'card')} to ${toStop < toKill ? 'drive it off' : 'kill it'}.`;
  const need =
    toKill <= 2 * cards
      ? 'It cannot survive.'
      : toStop <= 2 * cards
        ? 'It will be driven off at least.'
        : takes;
  return `${who} ${fight.knives ? 'stabs' : 'fires'} at the ${creature.name}. ${need}`;
}

/** Who will be asked after this crew, as far as can be told before the cards are turned. */
export function seatAfter(staticData: StaticData, state: State, seat: Seat | null): Seat | null {
  if (seat === null || (state.phase === 'encounters' && state.bogATen)) return null;
  const asked = {
    movement: () => true,
    encounters: (crew: Crew) => crew.place.on !== 'stones',
    combat: (crew: Crew, each: Seat) =>
      crew.met.length > 0 ||
      islandToSearch(staticData.options, crew) !== null ||
      stoneDue(crew) !== null ||
      actionToChoose(staticData, state, each) !== null,
    rivalry: (_: Crew, each: Seat) => deedsOpenTo(staticData, state, each).length > 0,
    over: () => false,
  }[state.phase];
  const next = state.crews.findIndex(
    (crew, i) => i !== seat && crew.status === 'playing' && !crew.done && asked(crew, i),
  );
  return next < 0 ? null : next;
}
