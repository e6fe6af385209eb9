import { anySuit, type Card, ranks } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import { possessive } from '../../../../engine/words';
import { digOf } from '../gambles/digging';
import { fullSteam } from '../gambles/hurry';
import { oddsOfBurst, oddsOfCard, oddsOfHigher } from '../odds/gambles';
import { crewAt, fightOf, type StaticData } from '../play';
import type { Question } from '../questions';
import { type Crew, type Fight, type State, tokenColourSchema } from '../state';
import { biteOf, damageOf, firepowerOf, shootersAt } from '../turn/combat';
import { aceValue, jokerValue, lowestValue, valueOf } from '../values';
import { firepowerToStop, speciesOf } from '../wildlife/fauna';

/** What a card or a straw has to be, said before it is turned: "Bertie needs a 9 or better", "to kill the Tylosaur". */
export interface Need {
  seat: Seat;
  headline: string;
  /** The rest of the sentence, if there is any. */
  stake: string;
  /** That it goes well for the crew, from a new shoe. */
  chance: number;
}

type Said = Omit<Need, 'seat'>;

const courtNames = ['a jack', 'a queen', 'a king', 'an ace', 'a joker'];

/** "a 6", "an 8", "a jack". */
export const valueName = (value: number): string =>
  courtNames[value - 11] ?? `${value === 8 ? 'an' : 'a'} ${value}`;

const orBetter = (value: number) => (value < aceValue ? `${valueName(value)} or better` : valueName(value));

export const needInWords = ({ headline, stake }: Said): string =>
  `${headline}${stake.startsWith('or ') ? ',' : ''}${stake && ` ${stake}`}.`;

/** Null unless something hangs on this one card or straw. */
export function needOf(staticData: StaticData, state: State, question: Question): Need | null {
  if (question.type !== 'chance' || question.seat === null) return null;
  const { seat, index } = question;
  const crew = crewAt(state, seat);
  const said = (): Said | null => {
    switch (question.for) {
      case 'encounter':
        return crew.hurrying && crew.integrity > 0 ? forBoiler(crew) : null;
      case 'fire':
        return forLastShot(staticData, crew, fightOf(state), index);
      case 'attack':
        return againstAttack(staticData, crew, fightOf(state), index);
      case 'deeper':
        return forDig(crew, digOf(state).card);
      case 'straw':
        return crew.men === 1 ? forLastMan(crew) : null;
      default:
        return null;
    }
  };
  const need = said();
  return need && { seat, ...need };
}

/** B48. */
const forBoiler = ({ name }: Crew): Said => ({
  headline: `${name} needs ${orBetter(fullSteam.burstsOn + 1)}`,
  stake: 'or the boiler bursts',
  chance: 1 - oddsOfBurst(),
});

/** B50. */
const forDig = ({ name }: Crew, toBeat: Card): Said => ({
  headline: `${name} needs better than ${valueName(valueOf(toBeat))}`,
  stake: 'or the natives wake',
  chance: oddsOfHigher(toBeat),
});

/** B18, for the last or only card at a creature. */
function forLastShot(staticData: StaticData, crew: Crew, fight: Fight, shooter: number): Said | null {
  const target = fight.aim?.[shooter] ?? -1;
  const foe = fight.foes[target];
  const shooters = shootersAt(fight.aim ?? [], target);
  if (!foe || shooters.at(-1) !== shooter) return null;
  const { options } = staticData;
  const creature = speciesOf(staticData, foe.creature);
  const toStop = firepowerToStop(creature, options);
  const least = toStop - firepowerOf(fight, shooters).firepower;
  if (least <= lowestValue || least > (options.jokers > 0 ? jokerValue : aceValue)) return null;
  return {
    headline: `${crew.name} needs ${orBetter(least)}`,
    stake: `to ${toStop > creature.hits ? 'kill' : 'drive off'} the ${creature.name}`,
    chance: oddsOfCard((card) => valueOf(card) >= least, options.jokers),
  };
}

/** B19, B27, when the creature's card could be the end of the crew or of its launch. */
function againstAttack(staticData: StaticData, crew: Crew, fight: Fight, attacker: number): Said | null {
  const foe = fight.foes[attacker];
  if (!foe) return null;
  const creature = speciesOf(staticData, foe.creature);
  const endsCrew = (card: Card) => crew.men === 1 && biteOf(creature, card, crew).kills;
  const sinks = (card: Card) =>
    biteOf(creature, card, crew).damages && damageOf(card, crew) >= crew.integrity;
  const chance = 1 - oddsOfCard((card) => endsCrew(card) || sinks(card), staticData.options.jokers);
  const sinking = ranks.map((rank): Card => ({ rank, suits: anySuit })).find(sinks);
  const numbers = sinking && (sinking.rank === '10' ? '10' : `number from ${sinking.rank} to 10`);
  const whose = possessive(crew.name);
  if (crew.men > 1)
    return numbers ? { headline: `A ${numbers} sinks ${whose} launch`, stake: '', chance } : null;
  return {
    headline: `${creature.killsOnAce ? 'An ace' : 'A jack or better'} kills ${whose} last man`,
    stake: numbers ? `and a ${numbers} sinks the launch` : '',
    chance,
  };
}

/** B24. */
function forLastMan({ name, tokens }: Crew): Said | null {
  const safe = ['clear', ...tokenColourSchema.options.filter((colour) => tokens[colour] > 0)];
  if (safe.length === 3) return null;
  return {
    headline: `${name} needs a ${safe.join(' or ')} straw`,
    stake: 'or the last man falls',
    chance: safe.length / 3,
  };
}
