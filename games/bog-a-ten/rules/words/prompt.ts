import { isAceOfSpades, ranks, suits } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { capital, count, listed } from '../../../../engine/words';
import { actionToChoose } from '../turn/action';
import { heldJoker, skipTheCards } from '../chances';
import { isChart, islandIds, islandName } from '../chart/chart';
import { biteOf, firepowerOf, isYetToAttack, manOf, namedIn, shootersAt } from '../turn/combat';
import { canPutToSea, rangeOf, terrainOf } from '../crew';
import { bringsCreature } from '../turn/encounters';
import { canRun } from '../gambles/hurry';
import { canRepair } from '../jokers/repair';
import { isCrossing, isLegal } from '../turn/moves';
import { perkOf } from '../night/crew-perks';
import { lullWords } from '../open/words';
import { crewAt, fightOf, type StaticData } from '../play';
import type { Question } from '../questions';
import { deedsOpenTo } from '../rivalry/deeds';
import { boardingRange, gunRange } from '../rivalry/reach';
import { islandToSearch } from '../turn/search';
import { aceValue, jokerValue } from '../values';
import type { Crew, Fight, State } from '../state';
import { stoneDue } from '../turn/temple';
import { firepowerToStop, speciesOf } from '../wildlife/fauna';
import { measure, several, shooterName, some, whereabouts } from './phrases';
import { digWords, reactionWords, strawWords } from './prompt-gambles';
import { needInWords, needOf } from './prompt-need';
import { optionalWords, type Words } from './prompt-options';

/** What to do now, in words: "Red", "turn 4 cards, hero first", and why. */
interface Prompt {
  who: string;
  action: string;
  why: string;
  rule: string;
}

export function promptFor(staticData: StaticData, state: State, question: Question): Prompt {
  const prompt = (who: string, [action, why, rule]: Words) => ({ who, action, why, rule });
  switch (question.for) {
    case 'company':
      if (state.open) return prompt('Anyone', lullWords(state));
      return prompt('Everyone', ['come back to the table', 'All the crews are sitting out.', 'B30']);
    case 'poll': {
      const [far, near] = [gunRange, boardingRange].map((range) => measure(staticData.chart, range));
      const why = `Shooting reaches ${far}. The rest needs the same beach or island, or ${near} in water.`;
      return prompt('Anyone', ['shoot, fight or trade this turn?', why, 'B42']);
    }
    case 'short-straw': {
      const crews = question.ask.kind === 'lot' ? question.ask.lots.map(({ label }) => label) : [];
      const why = `${listed(crews)} each draw one. Bog-A-Ten attacks whoever has the short straw.`;
      return prompt('Launches in deep water', ['draw straws', why, 'B15']);
    }
    default:
      return prompt(crewAt(state, question.seat).name, crewWords(staticData, state, question, question.seat));
  }
}

const fewNames = 3;

/** For the room, while several crews are asked at once. */
export function promptForAll(staticData: StaticData, state: State, questions: Question[]): Prompt {
  const first = assertDefined(questions[0], 'a question');
  const names = questions.flatMap(({ seat }) => (seat === null ? [] : crewAt(state, seat).name));
  if (names.length < 2) return promptFor(staticData, state, first);
  const [action, why, rule]: Words =
    first.for === 'move'
      ? ['choose your moves', 'Nobody moves until all have chosen.', 'B6']
      : first.for === 'react'
        ? ['fight or flee?', 'Or throw a token as bait.', 'B49']
        : ['turn your encounter cards', 'Each crew turns until a card brings nothing.', 'B10'];
  return names.length <= fewNames
    ? { who: listed(names), action, why, rule }
    : { who: `${names.length} crews`, action, why: `Waiting for ${listed(names)}.`, rule };
}

/** The Table shows no buttons, so the words also say when a joker can be played. */
function crewWords(staticData: StaticData, state: State, question: Question, seat: Seat): Words {
  const crew = crewAt(state, seat);
  const need = needOf(staticData, state, question);
  const withNeed = ([action, why, rule]: Words): Words => [
    action,
    need ? `${needInWords(need)} ${why}` : why,
    rule,
  ];
  switch (question.for) {
    case 'move': {
      const [action, why, rule] = moveWords(staticData, crew);
      return [
        action,
        canRepair(staticData, crew) ? `${why} Or first play your joker for a repair.` : why,
        rule,
      ];
    }
    case 'encounter': {
      if (crew.again > 0)
        return withNeed([
          'turn another card',
          'Put the joker in front of you. This card takes its place.',
          'B35',
        ]);
      if (crew.met.length > 0)
        return ['turn another card', 'Cards are turned until one brings nothing.', 'B11'];
      const why = `${dangerOf(staticData, crew)} ${whereabouts[terrainOf(crew)]}.`;
      return withNeed(['turn an encounter card', why, need ? 'B48' : 'B10']);
    }
    case 'size': {
      const pack = several(speciesOf(staticData, assertDefined(crew.met[question.index], 'a pack').creature));
      const why = `How many ${pack}? The higher the card, the more there are.`;
      return ['turn a card for the pack', why, 'B13'];
    }
    case 'ball':
      return ['draw a ball', 'Its number is how many tentacles attack.', 'B16'];
    case 'aim':
      return ['take aim', `${capital(foesOf(staticData, fightOf(state)))}.`, 'B17'];
    case 'fire': {
      const fight = fightOf(state);
      const why = need ? needInWords(need) : fireReason(staticData, fight, question.index);
      const offer = question.offer?.id;
      if (offer === skipTheCards.id) return [fireAction(fight), `${why} The cards can be skipped.`, 'B17'];
      return [
        fireAction(fight),
        offer === heldJoker.id ? `${why} Or play your joker: ${jokerValue}.` : why,
        'B18',
      ];
    }
    case 'attack': {
      const { foes } = fightOf(state);
      const creature = speciesOf(staticData, assertDefined(foes[question.index], 'an attacker').creature);
      const { name, simultaneous } = creature;
      const left = foes.filter(isYetToAttack).length;
      const numbers = biteOf(creature, { rank: '2', suits: 'S' }, crew).damages
        ? 'damages the launch'
        : 'misses';
      const action = left > 1 ? `turn ${left} cards, one for each creature` : `turn a card for the ${name}`;
      const attacks = simultaneous ? 'attacks, dead or alive' : 'attacks';
      const deadly = creature.killsOnAce ? 'Only an ace' : 'A jack or higher';
      const kills = `${deadly} kills a man.`;
      const threat = !need
        ? `${kills} A number ${numbers}.`
        : `${needInWords(need)}${crew.men > 1 ? ` ${kills}` : ''}`;
      return [action, `The ${name} ${attacks}. ${threat}`, simultaneous ? 'B34' : 'B19'];
    }
    case 'search': {
      const more = perkOf(crew, 'finds');
      const why = question.offer
        ? `It finds ${1 + more} to ${3 + more} tokens. Or play your joker, for ${4 + more} of either colour.`
        : `Searching ${islandName(staticData.chart, question.index)}: a number finds ${count(1 + more, 'token')} of its colour, a picture ${2 + more}, an ace ${3 + more}.`;
      return ['turn a search card', why, question.offer ? 'B39' : 'B21'];
    }
    case 'straw': {
      const [action, why, rule] = strawWords(crew, question.index);
      return [action, need ? needInWords(need) : why, rule];
    }
    case 'react':
      return reactionWords(staticData, crew);
    case 'dig':
    case 'deeper':
      return withNeed(digWords(state));
    default:
      return optionalWords(staticData, state, question, seat);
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

/** Under house rules and B55, some cards above the lowest that brings anything may be quiet. */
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
  if (isCrossing(crew) && canRun(staticData, crew))
    return ['creep or run?', 'A run goes twice as far over the stones, for one extra straw.', 'B51'];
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

export function nameOfShooter(fight: Fight, shooter: number): string {
  const man = manOf(fight, shooter);
  return shooterName(man, namedIn(fight, man));
}

function fireAction(fight: Fight): string {
  const { shooters, cards, hero } = fight;
  const left = shooters - cards.length;
  if (left === 1) return `turn a card for ${nameOfShooter(fight, cards.length)}`;
  return cards.length === 0
    ? `turn ${left} cards${hero ? `, ${namedIn(fight, 0) ? nameOfShooter(fight, 0) : 'hero'} first` : ''}`
    : `turn ${count(left, 'more card')}`;
}

function fireReason(staticData: StaticData, fight: Fight, shooter: number): string {
  const who = capital(nameOfShooter(fight, shooter));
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
        : toStop > cards * (staticData.options.jokers > 0 ? jokerValue : aceValue)
          ? 'No card can stop it.'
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
