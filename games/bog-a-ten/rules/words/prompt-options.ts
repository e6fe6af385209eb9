import { assertDefined } from '../../../../engine/refusal';
import { capital, count, listed } from '../../../../engine/words';
import { isChart, islandName } from '../chart/chart';
import { isInWater } from '../crew';
import { perkOf } from '../night/crew-perks';
import { clashOf, crewAt, type StaticData } from '../play';
import type { Question } from '../questions';
import { resultOf } from '../rivalry/brawl';
import { deedsOpenTo } from '../rivalry/deeds';
import { boardingRange, gunRange } from '../rivalry/reach';
import { shotDamage } from '../rivalry/shooting';
import { islandToSearch } from '../turn/search';
import type { Crew, State } from '../state';
import { speciesOf } from '../wildlife/fauna';
import { goodsName, measure, some } from './phrases';

export type Words = [action: string, why: string, rule: string];

const finds = '♥ a castaway, ♦ a red token, ♠ a black token, ♣ a repair or a raft.';

/** B39, B55. */
export const jokersFind = (crew: Crew): string =>
  ['four', 'five', 'six', 'seven'][perkOf(crew, 'finds')] ?? 'many';

/** The words for the questions that only jokers and rivalry bring. */
export function optionalWords(staticData: StaticData, state: State, question: Question, seat: number): Words {
  const { chart } = staticData;
  const crew = crewAt(state, seat);
  const nameAt = (other: number) => crewAt(state, other).name;
  const rivals = () => [...new Set(deedsOpenTo(staticData, state, seat).map(({ target }) => nameAt(target)))];
  const inReach = () =>
    `${listed(rivals())} ${isChart(chart) ? (rivals().length > 1 ? 'are' : 'is') : 'may be'} in reach`;

  switch (question.for) {
    case 'pass': {
      const met = crew.met.map(({ creature, count: n }) => some(speciesOf(staticData, creature), n ?? 1));
      const what = state.bogATen ? 'Bog-A-Ten has chosen you' : `You face ${listed(met)}`;
      return [
        'play a joker?',
        `${what}. A joker sends ${met.length > 1 ? 'one encounter' : 'that'} after another crew.`,
        'B36',
      ];
    }
    case 'repair':
      return [
        'turn a card for the repair',
        `Its value is added to your launch's ${crew.integrity}, up to 30.`,
        'B38',
      ];
    case 'salvage':
      return ['turn a salvage card', finds, 'B41'];
    case 'suit':
      return ['choose what you find', 'The joker is any suit you like, and is worth 15.', 'B41'];
    case 'colour':
      return [
        `${jokersFind(crew)} red tokens, or ${jokersFind(crew)} black?`,
        `You hold ${crew.tokens.red} red and ${crew.tokens.black} black.`,
        'B39',
      ];
    case 'action': {
      const island = islandToSearch(staticData.options, crew);
      if (island === null) return ['play a joker for salvage?', `You would turn a card: ${finds}`, 'B41'];
      return [
        'search, or wait?',
        `${inReach()}. You have one action: search ${islandName(chart, island)}, or keep it for them.`,
        'B42',
      ];
    }
    case 'deed':
      return ['take on another crew?', `${inReach()}. You have one action this turn.`, 'B42'];
    case 'measure': {
      const clash = assertDefined(state.clash, 'a clash');
      const other = nameAt(clash.target);
      if (clash.do === 'shoot')
        return [
          `is ${other} within ${measure(chart, gunRange)}?`,
          'Measure from the bow, or from the middle of an island.',
          'B43',
        ];
      const near = isInWater(crew) ? `within ${measure(chart, boardingRange)}` : 'on the same beach';
      return [`is ${other} ${near}?`, `You must be that close to ${clash.do}.`, 'B45'];
    }
    case 'snipe': {
      const { at, men, cards, target } = clashOf(state, 'shoot');
      const hit = at === 'launch' ? `does ${shotDamage} damage` : 'hits, and a man takes two hits';
      return [
        `turn ${count(men - cards.length, 'card')} to shoot`,
        `At ${nameAt(target)}'s ${at}: a jack or higher ${hit}. A♠ kills outright.`,
        'B43',
      ];
    }
    case 'whom':
      return [
        'whom does the ace of spades kill?',
        `Any one of ${nameAt(clashOf(state, 'shoot').target)}'s men, even the hero.`,
        'B44',
      ];
    case 'brawl': {
      const brawl = clashOf(state, 'fight');
      const [other, men] = seat === brawl.seat ? [brawl.target, brawl.men[0]] : [brawl.seat, brawl.men[1]];
      return [
        men - question.index > 1
          ? `turn ${men - question.index} cards, one for each man`
          : `turn a card for your ${men === 1 ? 'only' : 'last'} man`,
        `Hand to hand with ${nameAt(other)}. Each jack, queen or king more than theirs wins an item.`,
        'B45',
      ];
    }
    case 'spoil': {
      const brawl = clashOf(state, 'fight');
      return [
        'take your pick',
        `You may take ${count(brawl.spoils, 'item')} from ${nameAt(resultOf(brawl).loser)}.`,
        'B45',
      ];
    }
    case 'agree': {
      const { seat: other, give, take } = clashOf(state, 'trade');
      return [
        'is it a deal?',
        capital(`${nameAt(other)} offers ${goodsName(give)} for ${goodsName(take)}.`),
        'B46',
      ];
    }
    default:
      throw new Error(`There are no words for ${question.for}`);
  }
}
