import type { Random } from '../../../../engine/random';
import { assertDefined } from '../../../../engine/refusal';
import { blockerNames, jammerNames, nicknames, towns } from './made-up-names';
import {
  type Ability,
  type Attribute,
  budgets,
  costOf,
  costOfTeam,
  type League,
  type Member,
  supportSchema,
  type Team,
} from './team';
import { freshColour, teamColours } from './colours';

interface Profile {
  /** The most that D2 gives for one point. */
  starts: Record<Attribute, number>;
  /** Each is listed as often as it matters to her. */
  trains: Attribute[];
  /** Where more would not be worth its price to her (D2). */
  most: Partial<Record<Attribute, number>>;
  learns: Ability[];
  /** Her share of the spending. */
  share: number;
}

const profiles = {
  jammer: {
    starts: { soul: 6, speed: 8, strategy: 6, strength: 7 },
    trains: ['speed', 'speed', 'speed', 'speed', 'strategy', 'strategy', 'strength', 'strength', 'soul'],
    most: { soul: 8 },
    learns: ['Slippery', 'Rail Rider', 'Quick Start', 'Iron Lungs', 'Bounce Back'],
    share: 4,
  },
  pivot: {
    starts: { soul: 5, speed: 6, strategy: 9, strength: 7 },
    trains: ['strategy', 'strategy', 'strength', 'strength', 'speed', 'soul'],
    most: { soul: 8, speed: 7 },
    learns: ['Tactician'],
    share: 2,
  },
  blocker: {
    starts: { soul: 5, speed: 7, strategy: 7, strength: 8 },
    trains: ['strength', 'strength', 'strength', 'strength', 'strategy', 'strategy', 'soul'],
    most: { soul: 8 },
    learns: ['Long Reach', 'Slingshot', 'Cool Head', 'Innocent Look', 'Bounce Back'],
    share: 1,
  },
} satisfies Record<string, Profile>;

export type Position = keyof typeof profiles;
export const positions: readonly Position[] = ['jammer', 'pivot', 'blocker'];

const squad = { jammers: 3, pivots: 2, blockers: 7 };

/** A sheet has no positions, so they are told from what each skater is good at. */
export function positionsOf(skaters: Member[]): Position[] {
  const byPace = skaters.toSorted((a, b) => 2 * b.speed - b.strength - (2 * a.speed - a.strength));
  const jammers = byPace.slice(0, squad.jammers);
  const pivots = byPace
    .slice(squad.jammers)
    .sort((a, b) => b.strategy - a.strategy)
    .slice(0, squad.pivots);
  return skaters.map((her) =>
    jammers.includes(her) ? 'jammer' : pivots.includes(her) ? 'pivot' : 'blocker',
  );
}

export const abilitiesFor = (position: Position): Ability[] => profiles[position].learns;

export const untrained = (name: string, position: Position): Member => ({
  name,
  ...profiles[position].starts,
  abilities: [],
});

function improved(skater: Member, { trains, most, learns }: Profile, random: Random): Member {
  const ability = random.pick(learns);
  const held = skater.abilities;
  if (held.length < 2 && !held.includes(ability) && random.below(5 + 10 * held.length) === 0)
    return { ...skater, abilities: [...held, ability] };
  const attribute = random.pick(trains);
  return skater[attribute] < (most[attribute] ?? 11)
    ? { ...skater, [attribute]: skater[attribute] + 1 }
    : skater;
}

/** The same skater, improved as suits her position until she costs so much, or as nearly as she can. */
export function improvedTo(skater: Member, position: Position, cost: number, random: Random): Member {
  let best = skater;
  for (let tries = 0; tries < 60 && costOf(best) < cost; tries++) {
    const next = improved(best, profiles[position], random);
    if (costOf(next) <= cost) best = next;
  }
  return best;
}

/** The same skaters, with what is left of a league's budget spent on them. Nothing is lowered. */
export function strengthened(team: Team, league: League, random: Random): Team {
  const turns = positionsOf(team.skaters).flatMap((position, place) =>
    Array.from({ length: profiles[position].share }, () => ({ profile: profiles[position], place })),
  );
  if (turns.length === 0) return team;
  let best = team;
  for (let tries = 0; tries < 400 && costOfTeam(best) < budgets[league]; tries++) {
    const { profile, place } = random.pick(turns);
    const hired = random.pick(supportSchema.options);
    const skater = improved(assertDefined(best.skaters[place], 'a skater'), profile, random);
    const next =
      random.below(12) === 0 && !best.crew.includes(hired)
        ? { ...best, crew: [...best.crew, hired] }
        : { ...best, skaters: best.skaters.with(place, skater) };
    if (costOfTeam(next) <= budgets[league]) best = next;
  }
  return best;
}

/** A team of which only the people are known, with attributes that suit their positions and spend the budget. */
export function withAttributes(team: Team, known: (Position | null)[], league: League, random: Random): Team {
  const unplaced = (place: number): Position =>
    place < squad.jammers && !known.includes('jammer') ? 'jammer' : 'blocker';
  const skaters = team.skaters.map((her, place) => ({
    ...her,
    ...profiles[known[place] ?? unplaced(place)].starts,
  }));
  const crew = team.crew.length > 0 ? team.crew : [random.pick(supportSchema.options)];
  return strengthened({ ...team, skaters, crew }, league, random);
}

/** In a random order, with those that are in use last. */
function freshFirst(names: string[], used: string[], random: Random): string[] {
  const isUsed = (name: string) => used.some((each) => each.toLowerCase().includes(name.toLowerCase()));
  const all = random.shuffled(names);
  return [...all.filter((name) => !isUsed(name)), ...all.filter(isUsed)];
}

/** A legal team that spends its budget, and that cannot be mistaken for any of `taken`. */
export function madeUpTeam(league: League, random: Random, taken: readonly Team[] = []): Team {
  const titles = taken.flatMap(({ name, short }) => [name, short]);
  const [town, short] = [towns, nicknames].map((names) => freshFirst(names, titles, random)[0]);
  const skating = taken.flatMap(({ skaters }) => skaters.map(({ name }) => name));
  const signed = (names: string[], position: Position) => names.map((name) => untrained(name, position));
  const pack = freshFirst(blockerNames, skating, random);
  const team: Team = {
    name: `${town} ${short}`,
    short: assertDefined(short, 'a nickname'),
    colour: freshColour(
      taken.map(({ colour }) => colour),
      random.shuffled(Object.values(teamColours)),
    ),
    skaters: [
      ...signed(freshFirst(jammerNames, skating, random).slice(0, squad.jammers), 'jammer'),
      ...signed(pack.splice(0, squad.pivots), 'pivot'),
      ...signed(pack.splice(0, squad.blockers), 'blocker'),
    ],
    crew: [random.pick(supportSchema.options)],
  };
  return strengthened(team, league, random);
}
