import { z } from 'zod';
import { nameSchema } from '../../../../engine/game';
import { sumOf } from '../../../../engine/lists';
import { capital, count } from '../../../../engine/words';

export const attributes = ['soul', 'speed', 'strategy', 'strength'] as const;
export const attributeSchema = z.enum(attributes);
export type Attribute = z.infer<typeof attributeSchema>;

export const abilitySchema = z.enum([
  'Tactician',
  'Quick Start',
  'Rail Rider',
  'Cool Head',
  'Slingshot',
  'Slippery',
  'Long Reach',
  'Bounce Back',
  'Innocent Look',
  'Iron Lungs',
]);
export type Ability = z.infer<typeof abilitySchema>;

/** D3. */
export const abilities: Record<Ability, { cost: number; effect: string }> = {
  Tactician: { cost: 3, effect: 'As pivot, she makes the hand one card larger.' },
  'Quick Start': { cost: 2, effect: 'She may add two thrust in round 1 of the first jam of a half.' },
  'Rail Rider': { cost: 2, effect: 'She ignores the first yellow mark of a move that would fling her.' },
  'Cool Head': { cost: 2, effect: 'She is never dazed.' },
  Slingshot: { cost: 2, effect: 'Her whips give two more steps.' },
  Slippery: { cost: 3, effect: 'As jammer, she loses no guarding card for sprinting.' },
  'Long Reach': { cost: 3, effect: 'She may block with two cards from two lanes away.' },
  'Bounce Back': { cost: 2, effect: 'Knocked down or out of bounds, she keeps one thrust.' },
  'Innocent Look': { cost: 2, effect: 'Once a half, the referee overlooks a foul of hers.' },
  'Iron Lungs': { cost: 2, effect: 'She does not tire.' },
};

export const supportSchema = z.enum(['Strategist', 'Bench manager', 'Medic', 'Trainer', 'Mascot']);
export type Support = z.infer<typeof supportSchema>;

/** D4. */
export const supportCost = 2;
export const supportCrew: Record<Support, string> = {
  Strategist: 'Before each jam, change up to three cards of the hand.',
  'Bench manager': 'Once a half, change a skater after the line-ups are shown.',
  Medic: 'Once a half, cancel an injury.',
  Trainer: 'Each jam, one skater ignores tiredness.',
  Mascot: 'Once a half, add 2 to Soul against a card.',
};

/** D1. */
export const budgets = { minor: 50, major: 75, championship: 100 };
export type League = keyof typeof budgets;

export const leagues: readonly League[] = ['minor', 'major', 'championship'];
export const squadSize = { least: 12, most: 20 };

/** D2. */
export const canBeBought = (value: number): boolean => value >= 5 && value <= 11;

const bought = z.int().min(5, 'an attribute is from 5 to 11').max(11, 'an attribute is from 5 to 11');

export const mostNumberLength = 8;

export const memberSchema = z.strictObject({
  name: nameSchema,
  /** What is on her back. No rule uses it. */
  number: z.string().min(1).max(mostNumberLength).optional(),
  soul: bought,
  speed: bought,
  strategy: bought,
  strength: bought,
  abilities: z.array(abilitySchema).max(2, 'a skater has two abilities at most'),
});

/** A skater as the team sheet has her. */
export type Member = z.infer<typeof memberSchema>;

export const teamSchema = z.strictObject({
  name: nameSchema,
  /** What the scoreboard calls it. */
  short: nameSchema,
  colour: z.string().regex(/^#[0-9a-f]{6}$/),
  skaters: z.array(memberSchema).max(99),
  crew: z.array(supportSchema).max(99),
  /** What those of the support crew who have names are called. */
  crewNames: z.partialRecord(supportSchema, nameSchema).optional(),
});
export type Team = z.infer<typeof teamSchema>;

/** D2: the attributes whose points above 8 are counted twice. */
export const dearAttributes: readonly Attribute[] = ['soul', 'speed'];

/** D2. */
export function costOf(skater: Member): number {
  const points =
    sumOf(attributes, (name) => skater[name]) +
    sumOf(dearAttributes, (name) => Math.max(0, skater[name] - 8));
  return Math.max(1, points - 26) + skater.abilities.reduce((sum, name) => sum + abilities[name].cost, 0);
}

export const costOfTeam = ({ skaters, crew }: Team): number =>
  skaters.reduce((sum, skater) => sum + costOf(skater), crew.length * supportCost);

const repeats = (names: string[]) => [...new Set(names.filter((name, i) => names.indexOf(name) !== i))];

/** D2. A sheet can say what no stored team can. */
const problemsOfSkater = (skater: Member): string[] => [
  ...attributes
    .filter((attribute) => !canBeBought(skater[attribute]))
    .map((attribute) => `${skater.name} has ${capital(attribute)} ${skater[attribute]}, and needs 5 to 11.`),
  ...(skater.abilities.length > 2
    ? [`${skater.name} has ${skater.abilities.length} abilities, and may have two.`]
    : []),
  ...repeats(skater.abilities).map((twice) => `${skater.name} has ${twice} twice.`),
];

/** D1 to D4: why a team may not play in a league. */
export function problemsOf(team: Team, league: League, budget = budgets[league]): string[] {
  const { skaters, crew } = team;
  const cost = costOfTeam(team);
  const asWritten = (lower: string) => skaters.find(({ name }) => name.toLowerCase() === lower)?.name;
  return [
    (skaters.length < squadSize.least || skaters.length > squadSize.most) &&
      `It has ${count(skaters.length, 'skater')}, and needs 12 to 20.`,
    (crew.length < 1 || crew.length > 5) && `It has ${crew.length} support crew, and needs 1 to 5.`,
    cost > budget && `It costs ${cost}, and the ${league} league allows ${budget}.`,
    ...repeats(skaters.map(({ name }) => name.toLowerCase())).map(
      (name) => `Two skaters are called ${asWritten(name)}.`,
    ),
    ...skaters.flatMap(problemsOfSkater),
    ...repeats(crew).map((kind) => `It has more than one ${kind}.`),
  ].filter((problem) => problem !== false);
}
