import type { BotLevel, Source } from '../../../../engine/game';
import { seeded } from '../../../../engine/random';
import { assertDefined } from '../../../../engine/refusal';
import type { Beginning } from '../league/amendments';
import { type LeagueRecord, type Season, seasonOf } from '../league/table';
import { usualPreset } from '../presets';
import { shippedTeams } from '../setup';
import { styleSchema } from './styles';

interface Demand {
  /** The lowest place that will do. */
  place: number;
  target: string;
  rivals: BotLevel;
}

/** D51, season by season. Meeting the last of these wins the career. */
const demands: Demand[] = [
  { place: 3, target: 'finish in the top three', rivals: 'novice' },
  { place: 2, target: 'reach the final', rivals: 'club' },
  { place: 1, target: 'win the title', rivals: 'expert' },
];
const everAfter: Demand = { place: 2, target: 'reach the final', rivals: 'expert' };

export const seasonsToWin = demands.length;

export const demandIn = (season: number): Demand => demands[season - 1] ?? everAfter;

/** Where a team finished, from 1. The final settles the first two places, and a team that was not there is last. */
export function placeOf({ table, champion }: Season, member: number): number {
  const order = table.map(({ club }) => club).sort((a, b) => Number(b === champion) - Number(a === champion));
  return order.findIndex(({ id }) => id === member) + 1 || order.length;
}

/** The final settles only the title, so any lesser target is met or missed before it. */
export const isTargetOpen = ({ season, final }: Season): boolean => !final || demandIn(season).place === 1;

export interface Board {
  member: number;
  /** "reach the final". */
  target: string;
  verdict: 'waiting' | 'kept' | 'won' | 'sacked';
}

/** D51. Null unless this is a solo career. */
export function boardOf(record: LeagueRecord, number = record.plan.seasons.length): Board | null {
  const member = record.plan.career?.solo;
  if (member === undefined) return null;
  const season = seasonOf(record, number);
  if (!season.terms.clubs.some(({ id }) => id === member)) return null;
  const { place, target } = demandIn(number);
  if (!season.champion) return { member, target, verdict: 'waiting' };
  if (placeOf(season, member) > place) return { member, target, verdict: 'sacked' };
  return { member, target, verdict: number === seasonsToWin ? 'won' : 'kept' };
}

export function verdictInWords({ target, verdict }: Board, season: number): string {
  const next = demandIn(season + 1);
  return {
    waiting: `The board wants you to ${target}, or you are sacked.`,
    kept: `The board asked you to ${target}, and you did. Next season you must ${next.target}, against ${next.rivals} coaches.`,
    won: 'You have won the career. The board has named the car park after you, and hopes that you will stay.',
    sacked: `The board asked you to ${target}, and you did not. You are sacked.`,
  }[verdict];
}

/** D50, D51: the seed says which team is the player's, and which rival has each of the others. */
export function soloCareer(cards: Source, seed: string): { name: string; choices: Beginning } {
  const [own, ...others] = seeded(seed, 'teams').shuffled(shippedTeams);
  const team = assertDefined(own, 'a team');
  const { rivals: player } = demandIn(1);
  return {
    name: `A career with the ${team.short}`,
    choices: {
      terms: { league: 'minor', legs: 1, options: { preset: usualPreset, halfLength: { jams: 4 } } },
      entries: [
        { team, player: 'person', cards },
        ...others.map((team, i) => ({
          team,
          player,
          cards: 'dealt' as const,
          style: styleSchema.options[i],
        })),
      ],
      career: { seed, solo: 0 },
    },
  };
}
