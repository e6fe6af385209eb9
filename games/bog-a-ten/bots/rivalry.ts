import type { Seat } from '../../../engine/game';
import { crewAt, type StaticData } from '../rules/play';
import { rank } from '../rules/ranking';
import type { Trade } from '../rules/rivalry/clash';
import { type Deed, deedsOpenTo } from '../rules/rivalry/deeds';
import { noGoods } from '../rules/rivalry/trade';
import type { Crew, State } from '../rules/state';

const tokensOf = ({ tokens }: Crew): number => tokens.red + tokens.black;

/** One token of the colour that it has too many of, for one of the other, where that suits both. */
function evenSwap(crew: Crew, other: Crew, target: Seat): Deed | null {
  const [ours = 0, theirs = 0] = [crew, other].map(({ tokens }) => tokens.red - tokens.black);
  if (Math.abs(ours) < 2 || Math.abs(theirs) < 2 || ours * theirs > 0) return null;
  const red = { ...noGoods, red: 1 };
  const black = { ...noGoods, black: 1 };
  return { do: 'trade', target, give: ours > 0 ? red : black, take: ours > 0 ? black : red };
}

/** It robs a crew that has more than it has, shoots at one that has an idol, and otherwise keeps the peace. */
export function deedOf(staticData: StaticData, state: State, seat: Seat): Deed {
  const crew = crewAt(state, seat);
  const wanted = deedsOpenTo(staticData, state, seat).flatMap((deed): [Deed, number][] => {
    const other = crewAt(state, deed.target);
    if (deed.do === 'shoot') return other.idol ? [[deed, deed.at === 'launch' ? 3 : 2]] : [];
    if (deed.do === 'trade') {
      const swap = evenSwap(crew, other, deed.target);
      return swap ? [[swap, 1.5]] : [];
    }
    if (crew.idol) return [];
    if (other.idol) return [[deed, 4]];
    return tokensOf(other) > tokensOf(crew) && crew.men >= other.men ? [[deed, 1]] : [];
  });
  return wanted.sort((a, b) => b[1] - a[1])[0]?.[0] ?? { do: 'nothing' };
}

/** For the crew that is asked. Tokens are worth more in pairs, and nothing once it has its idol. */
export function isGoodDeal(crew: Crew, { give, take }: Trade): boolean {
  if (give.idol || take.idol) return give.idol;
  const worth = (red: number, black: number, jokers: number) =>
    (crew.idol ? 0 : red + black + Math.min(red, black) / 2) + 3 * jokers;
  const { red, black } = crew.tokens;
  const after = worth(red + give.red - take.red, black + give.black - take.black, give.jokers - take.jokers);
  return after > worth(red, black, 0);
}

/** A shot costs nothing, so where there is nothing better it fires on whoever is furthest ahead. */
export function ruthlessDeed(staticData: StaticData, state: State, seat: Seat): Deed {
  const crew = crewAt(state, seat);
  const plain = deedOf(staticData, state, seat);
  const isRash =
    plain.do === 'fight' && !crewAt(state, plain.target).idol && crew.men <= crewAt(state, plain.target).men;
  if (plain.do !== 'nothing' && !isRash) return plain;
  const { places } = rank(state);
  const shots = deedsOpenTo(staticData, state, seat).filter((deed) => deed.do === 'shoot');
  const order = ({ target, at }: (typeof shots)[number]) => 2 * (places[target] ?? 0) + Number(at === 'crew');
  return shots.sort((a, b) => order(a) - order(b))[0] ?? plain;
}
