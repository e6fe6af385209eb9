import type { Card } from '../../../../engine/cards';
import type { Past, Seat } from '../../../../engine/game';
import { cached, sumOf } from '../../../../engine/lists';
import type { Event } from '../events';
import { oddsOfHighCards } from '../odds/high-cards';
import { chancesOfRanks, killChance } from '../odds/kill-chance';
import { oddsOfTemple } from '../odds/odds';
import type { StaticData } from '../play';
import type { State } from '../state';
import { lastStone } from '../turn/temple';
import { isHigh, valueOf } from '../values';
import { firepowerToStop, speciesOf } from '../wildlife/fauna';

type What =
  | { in: 'volley'; creature: string; needed: number; cards: number; turned: number }
  /** `men` is how many faced the cards. */
  | { in: 'attack'; cards: number; men: number; killed: number }
  | { in: 'dig'; toBeat: Card; card: Card }
  /** The men and the tokens are those that it went in with. */
  | { in: 'temple'; men: number; red: number; black: number; straws: number };

/** `chance` is that of doing as badly or as well, from a new shoe. */
type Judged = What & { luck: 'bad' | 'good'; chance: number };

/** A stroke of luck. */
export type Stroke = Judged & { seat: Seat; turn: number };

/** All that befell one crew in one turn, which is one fight at most. */
interface Spell {
  seat: Seat;
  turn: number;
  events: Event[];
}

function spellsOf(events: Event[]): Spell[] {
  const spells = new Map<string, Spell>();
  let turn = 1;
  for (const event of events) {
    if (event.type === 'turn') turn = event.turn;
    if (!('seat' in event)) continue;
    const { seat } = event;
    cached(spells, `${turn}/${seat}`, () => ({ seat, turn, events: [] })).events.push(event);
  }
  return [...spells.values()];
}

/** B18. Good luck counts only if it left the crew untouched. */
function volleys(staticData: StaticData, events: Event[]): Judged[] {
  const { options } = staticData;
  const groups = events.findLast((event) => event.type === 'aimed')?.groups;
  // Where a card was chosen, or seen before the aim, the odds of a new shoe say nothing.
  const isChosen = events.some((event) => event.type === 'joker-played' && event.use === 'fire');
  if (isChosen || (groups && options.aimAfterCards)) return [];
  const isUntouched = events.every((event) => event.type !== 'attacked' || event.result === 'missed');
  const shots = events.filter(({ type }) => type === 'shot').length;
  return events
    .filter((event) => event.type === 'fired')
    .flatMap(({ creature, weapons, cards: turned, outcome, atLeast }, i): Judged[] => {
      if (atLeast) return [];
      const cards = groups?.[i]?.shooters.length ?? shots;
      const needed = firepowerToStop(speciesOf(staticData, creature), options) - weapons;
      const chance = killChance(0, cards, needed - 1, options.jokers);
      const what = { in: 'volley', creature, needed, cards, turned } as const;
      if (outcome === 'unharmed') return [{ ...what, luck: 'bad', chance: 1 - chance }];
      return isUntouched ? [{ ...what, luck: 'good', chance }] : [];
    });
}

/** B19, where it is the jacks and better that kill, and only those. */
function attacks(staticData: StaticData, events: Event[]): Judged[] {
  const all = events.filter((event) => event.type === 'attacked');
  const kills = all.filter(({ result }) => result === 'killed' || result === 'mauled');
  const isPlain =
    kills.every(({ card }) => isHigh(card)) &&
    all.every(({ creature }) => !speciesOf(staticData, creature).killsOnAce);
  const left = all.at(-1)?.men;
  if (left === undefined || !isPlain) return [];
  const what = { in: 'attack', cards: all.length, men: left + kills.length, killed: kills.length } as const;
  const oddsOf = (least: number) => oddsOfHighCards(least, what.cards, staticData.options.jokers);
  const bad: Judged = { ...what, luck: 'bad', chance: oddsOf(what.killed) };
  if (events.some(({ type }) => type === 'wiped-out')) return [bad];
  return [bad, { ...what, luck: 'good', chance: 1 - oddsOf(what.men) }];
}

/** B50. */
const digs = ({ options }: StaticData, events: Event[]): Judged[] =>
  events
    .filter((event) => event.type === 'natives')
    .map(({ card, toBeat }) => {
      const noHigher = chancesOfRanks(options.jokers).filter(([each]) => valueOf(each) <= valueOf(toBeat));
      return { in: 'dig', toBeat, card, luck: 'bad', chance: sumOf(noHigher, ([, chance]) => chance) };
    });

/** B24, by the straws that were drawn, with those that running cost. A crossing that the umpire had a hand in is left out. */
function crossings(spells: Spell[], views: State[]): Stroke[] {
  const going = new Map<Seat, { men: number; red: number; black: number; straws: number }>();
  const strokes: Stroke[] = [];
  for (const { seat, turn, events } of spells) {
    const crew = views.find((view) => view.turn === turn)?.crews[seat];
    if (crew && events.some((event) => event.type === 'climbed' && event.island === 'temple'))
      going.set(seat, { men: crew.men, ...crew.tokens, straws: 0 });
    for (const event of events) {
      if (['overridden', 'placed', 'gave-up'].includes(event.type)) going.delete(seat);
      const crossing = going.get(seat);
      if (!crossing || event.type !== 'straw') continue;
      crossing.straws += 1;
      if (event.men > 0 && (event.stone < lastStone || event.hurried)) continue;
      going.delete(seat);
      const { men, red, black, straws } = crossing;
      const lives = oddsOfTemple(men, red, black, straws);
      const what = { in: 'temple', seat, turn, ...crossing } as const;
      strokes.push(
        event.men > 0
          ? { ...what, luck: 'good', chance: lives }
          : { ...what, luck: 'bad', chance: 1 - lives },
      );
    }
  }
  return strokes;
}

/** Every stroke of luck whose odds can be told, in the order of the turns. */
export function strokesOf(staticData: StaticData, { events, views }: Past<State, Event>): Stroke[] {
  const spells = spellsOf(events);
  const inTurns = spells.flatMap(({ seat, turn, events: own }) =>
    [volleys, attacks, digs]
      .flatMap((judge) => judge(staticData, own))
      .map((each) => ({ ...each, seat, turn })),
  );
  return [...inTurns, ...crossings(spells, views)].sort((a, b) => a.turn - b.turn);
}
