import { sum } from '../../../../engine/lists';
import { capital, count, listed } from '../../../../engine/words';
import { digOf } from '../gambles/digging';
import type { StaticData } from '../play';
import type { Crew, Dig, State } from '../state';
import { valueOf } from '../values';
import { speciesOf } from '../wildlife/fauna';
import { goodsName, some } from './phrases';
import { valueName } from './prompt-need';
import type { Words } from './prompt-options';

/** B50: "2 red tokens and 1 black token". */
export const findsOf = ({ found }: Dig): string => goodsName({ ...found, idol: false, jokers: 0 });

/** B49. */
export function reactionWords(staticData: StaticData, crew: Crew): Words {
  const met = [...new Set(crew.met.map(({ creature }) => creature))].map((kind) => {
    const species = speciesOf(staticData, kind);
    const number = sum(crew.met.map((each) => (each.creature === kind ? (each.count ?? 1) : 0)));
    return `${some(species, number)} (${count(species.hits, 'hit')}${number === 1 ? '' : ' each'})`;
  });
  const hasBait = crew.tokens.red + crew.tokens.black > 0;
  return [
    hasBait ? 'fight, flee or throw bait?' : 'fight or flee?',
    `${capital(listed(met))}, against ${count(crew.men, 'man', 'men')}.`,
    'B49',
  ];
}

/** B50. */
export function digWords(state: State): Words {
  const dig = digOf(state);
  if (dig.for === 'deeper') return ['turn a card to dig deeper', `At stake: ${findsOf(dig)}.`, 'B50'];
  const why = `Better than ${valueName(valueOf(dig.card))} finds more. Any other card wakes the natives.`;
  return ['dig deeper, or stop?', why, 'B50'];
}

/** B24, B51. */
export function strawWords({ hurrying, place }: Crew, stone: number): Words {
  const cost = 'Red or black costs a token of that colour, or a man.';
  if (hurrying) return ['draw a straw for running', `This one is extra, and passes no stone. ${cost}`, 'B51'];
  const last = place.on === 'stones' ? place.stone : stone;
  return [`draw a straw for stone ${stone}`, last > stone ? `On to stone ${last}. ${cost}` : cost, 'B24'];
}
