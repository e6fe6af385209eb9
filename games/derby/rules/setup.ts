import { z } from 'zod';
import { type Player, playerSchema, type Source, sourceSchema } from '../../../engine/game';
import { same } from '../../../engine/json';
import { isRefusal, read, type Refusal } from '../../../engine/refusal';
import { alike } from '../../../engine/words';
import { billingSchema } from './career/billing';
import { presets, presetSchema } from './presets';
import { asRookies } from './teams/rookies';
import { refuse } from './refusals';
import { type League, leagues, problemsOf, type Team, teamSchema } from './teams/team';
import eagles from './teams/eagles.json' with { type: 'json' };
import furies from './teams/furies.json' with { type: 'json' };
import harpies from './teams/harpies.json' with { type: 'json' };
import warriors from './teams/warriors.json' with { type: 'json' };

export const shippedTeams: Team[] = [eagles, warriors, harpies, furies].map((team) => teamSchema.parse(team));

export const jamsInHalf = [2, 4, 9] as const;
export const minutesInHalf = { least: 45, most: 60 };

const halves = 'a half is 2, 4 or 9 jams, or 45 to 60 minutes';

/** D7, D32. */
export const optionsSchema = z.strictObject({
  preset: presetSchema.default('full'),
  halfLength: z
    .union(
      [
        z.strictObject({ jams: z.literal([1, ...jamsInHalf]) }),
        z.strictObject({ minutes: z.int().min(minutesInHalf.least).max(minutesInHalf.most) }),
      ],
      halves,
    )
    .default({ jams: 4 }),
  /** If it is left out, the preset says. */
  jamRounds: z.int().min(1).max(12).optional(),
  /** In a league an injury can cost a skater the next bout (D25), and a final cannot be drawn (D7). */
  stakes: z.enum(['league', 'final']).optional(),
});
export type Options = z.infer<typeof optionsSchema>;

/** D32. */
export const roundsInJam = ({ options }: { options: Pick<Options, 'preset' | 'jamRounds'> }): number =>
  options.jamRounds ?? presets[options.preset].jamRounds;

export const leagueSchema = z.enum(leagues);

export const sideSchema = z.strictObject({
  team: teamSchema,
  player: playerSchema.default('person'),
  cards: sourceSchema.default('real'),
  /** D25: those who miss this bout, by their places on the sheet. */
  absent: z.array(z.int().min(0)).max(20).optional(),
});

/** The home side comes first. A bout keeps its own copy of each team. */
export const setupSchema = z.strictObject({
  sides: z.tuple([sideSchema, sideSchema]),
  league: leagueSchema.default('minor'),
  options: optionsSchema.prefault({}),
  /** A challenge is the end of a bout, and only there can a half be a single jam. */
  firstHalf: z.literal(2).optional(),
  /** Only in a career, whose teams may have outgrown the budget (D45). */
  career: billingSchema.optional(),
});
export type Setup = z.infer<typeof setupSchema>;

/** D40: the teams as they skate. */
export const teamsOf = ({ sides: [home, away], options }: Setup): [Team, Team] =>
  presets[options.preset].setSkaters ? [asRookies(home.team), asRookies(away.team)] : [home.team, away.team];

/** A bot cannot hold real cards. */
export const checkSeat = ({ player, cards }: { player: Player; cards: Source }): Refusal | null =>
  player !== 'person' && cards === 'real' ? refuse('botNeedsDealtHand') : null;

export function checkSide(side: Setup['sides'][number], league: League, budget?: number): Refusal | null {
  const [problem] = problemsOf(side.team, league, budget);
  return problem ? refuse('illegalTeam', side.team.name, problem) : checkSeat(side);
}

/** Two teams with one short name both go by their full names. */
export function withOwnShortNames(setup: Setup): Setup {
  const [home, away] = setup.sides;
  const inFull = (side: typeof home) => ({ ...side, team: { ...side.team, short: side.team.name } });
  return alike(home.team.short, away.team.short) ? { ...setup, sides: [inFull(home), inFull(away)] } : setup;
}

export function setUp(input: unknown): Setup | Refusal {
  const setup = read(setupSchema, input, 'a set-up for Hell on Eight Wheels');
  if (isRefusal(setup)) return setup;
  if (!setup.firstHalf && same(setup.options.halfLength, { jams: 1 }))
    return refuse('invalid', `That is not a set-up: ${halves}.`);
  const [home, away] = setup.sides;
  if (alike(home.team.name, away.team.name)) return refuse('sameTeam', home.team.name);
  const budget = setup.career && Infinity;
  return (
    checkSide(home, setup.league, budget) ?? checkSide(away, setup.league, budget) ?? withOwnShortNames(setup)
  );
}
