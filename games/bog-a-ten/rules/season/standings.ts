import { assertDefined } from '../../../../engine/refusal';
import { type CampaignRecord, inSeason, isFinished, type Played } from '../../../../engine/series';
import { count, listed } from '../../../../engine/words';
import type { Colour } from '../entrants';
import { worthOfNights } from '../expedition/points';
import { crewFor, crewOnceCalled, crewsOf, type Member, type Plan, type Terms } from './plan';
import { type Counts, summed, type Tally, type Voyage } from './tally';

export type SeasonRecord = CampaignRecord<{ plan: Plan; tally: Tally }>;

/** One crew over some games. A guest, who joined a game half-way and is not on the roster, has no id. */
export interface Career {
  id: number | null;
  name: string;
  colour: Colour;
  /** For each of the games: its voyages, best first. It has two only if it retired and joined again. */
  voyages: Voyage[][];
}

/** Someone who joined in mid-game has no booking, and goes by name. */
export const crewIn = (plan: Plan, members: number[], seat: number, name: string): Member | undefined =>
  seat < members.length ? crewFor(plan, members[seat]) : crewOnceCalled(plan, name);

/** Those who were in the last game, under the names `seated`, and those who have yet to sail. */
export function expectedCrews({ plan, played }: SeasonRecord, seated: string[]): Member[] {
  const crewsIn = ({ members, tally }: Played<Tally>, names = tally?.crews.map(({ name }) => name)) => [
    ...members.map((id) => crewFor(plan, id)),
    ...(names ?? []).map((name, seat) => crewIn(plan, members, seat, name)),
  ];
  const last = played.slice(-1).flatMap((game) => crewsIn(game, seated));
  const sailed = new Set(played.flatMap((game) => crewsIn(game)));
  return crewsOf(plan).filter((crew) => last.includes(crew) || !sailed.has(crew));
}

export function careersOf(plan: Plan, games: (Played & { tally: Tally })[]): Career[] {
  const fresh = (crew: Omit<Career, 'voyages'>): Career => ({
    id: crew.id,
    name: crew.name,
    colour: crew.colour,
    voyages: games.map(() => []),
  });
  const careers = new Map<number | string, Career>(crewsOf(plan).map((crew) => [crew.id, fresh(crew)]));
  for (const [i, { members, tally }] of games.entries()) {
    for (const [seat, voyage] of [...tally.crews.entries()].sort(([, a], [, b]) => a.place - b.place)) {
      const key = crewIn(plan, members, seat, voyage.name)?.id ?? voyage.name.toLowerCase();
      const career = careers.get(key) ?? fresh({ ...voyage, id: null });
      careers.set(key, career);
      career.voyages[i]?.push(voyage);
    }
  }
  return [...careers.values()];
}

interface Feats {
  games: number;
  wins: number;
  idols: number;
  kills: Counts;
  lost: Counts;
}

export function featsOf({ voyages }: Pick<Career, 'voyages'>): Feats {
  const all = voyages.flat();
  return {
    games: voyages.filter((each) => each.length > 0).length,
    wins: all.filter(({ won }) => won).length,
    idols: all.filter(({ home }) => home !== null).length,
    kills: summed(all.flatMap(({ kills }) => kills)),
    lost: summed(all.flatMap(({ lost }) => lost)),
  };
}

export interface Standing extends Career, Feats {
  place: number;
  points: number;
  /** For each game. Null where it stayed at home. */
  scores: (number | null)[];
  /** Its points after each game, with any for nights that it missed (B65). */
  totals: number[];
}

export const termsOf = ({ seasons }: Plan, season: number): Terms =>
  assertDefined(seasons[season - 1], `season ${season}`);

/** By points, then wins, then idols brought home. Crews that are still level share a place. */
export function seasonOf({ plan, played }: SeasonRecord, season = plan.seasons.length) {
  const terms = termsOf(plan, season);
  const all = inSeason(played, season);
  const games = all.filter(isFinished);
  const nights = games.map((game) => ({ tally: game.tally, isLast: all.indexOf(game) + 1 === terms.length }));
  const rows = careersOf(plan, games)
    .map((career) => {
      const byPlace = career.voyages.map(([best]) => (best ? (terms.points[best.place - 1] ?? 0) : null));
      const worth = plan.expedition ? worthOfNights(terms, nights, byPlace) : byPlace;
      const scores = worth.map((score, i) => (byPlace[i] === null ? null : score));
      let points = 0;
      const totals = worth.map((score) => (points += score ?? 0));
      return { ...career, ...featsOf(career), scores, totals, points };
    })
    .filter(({ games: sailed }) => sailed > 0 || season === plan.seasons.length);
  const behind = (a: (typeof rows)[number], b: typeof a) =>
    b.points - a.points || b.wins - a.wins || b.idols - a.idols || Number(b.games > 0) - Number(a.games > 0);
  const standings: Standing[] = rows
    .map((row) => ({ ...row, place: 1 + rows.filter((other) => behind(row, other) > 0).length }))
    .sort((a, b) => a.place - b.place);
  const leaders = standings.filter(({ place, games: sailed }) => place === 1 && sailed > 0);
  const isFull = all.length >= (terms.length ?? Infinity);
  // An earlier season that has since lost a game is decided by the rest.
  const isClosed = isFull || terms.ended === true || season < plan.seasons.length;
  const champions = isClosed && games.length === all.length ? leaders : [];
  const noun = plan.expedition ? 'night' : 'game';
  return { season, terms, all, games, standings, leaders, isFull, isClosed, champions, noun };
}
export type Season = ReturnType<typeof seasonOf>;

/** By its place among all the season's games, so that it stays while another is under way again. */
export const columnOf = ({ all }: Pick<Season, 'all'>, game: Played<Tally>): string =>
  `G${all.indexOf(game) + 1}`;

export const nameOfGame = (season: number, number: number): string => `Season ${season}, game ${number}`;

/** If one was deleted and a later one has the next number, the game takes the number that is free. */
export function numberOfNext({ season, all }: Season): number {
  const isFree = (number: number) => all.every(({ name }) => name !== nameOfGame(season, number));
  return [all.length + 1, ...all.map((_, i) => i + 1)].find(isFree) ?? all.length + 1;
}

export function headlineOf({ season, terms, games, leaders, champions, noun }: Season): string {
  const names = listed(leaders.map(({ name }) => name));
  const points = count(leaders[0]?.points ?? 0, 'point');
  const one = leaders.length === 1;
  if (champions.length > 0)
    return `${names} ${one ? 'is champion' : 'share the title'} of season ${season}, with ${points}`;
  if (games.length === 0) return `Season ${season} has no result yet`;
  const sofar = terms.length ? `${games.length} of ${count(terms.length, noun)}` : count(games.length, noun);
  return `${names} ${one ? 'leads' : 'lead'} with ${points}, after ${sofar}`;
}

/** B47: how many veterans each crew has now, by its id. They are made only in seasons that have the rule. */
export function veteransNow({ plan, played }: SeasonRecord): Map<number | null, number> {
  const games = played.filter(isFinished).sort((a, b) => a.season - b.season);
  const counts = games.map(({ season }) => plan.seasons[season - 1]?.veterans);
  const after = (had: number, { veteransLost, home }: Voyage, i: number) =>
    Math.max(0, had - veteransLost, counts[i] ? (home ?? 0) : 0);
  return new Map(
    careersOf(plan, games)
      .filter(({ id }) => id !== null && plan.seasons.at(-1)?.veterans)
      .map(({ id, voyages }) => [
        id,
        voyages.reduce((had, own, i) => own.reduceRight((sofar, voyage) => after(sofar, voyage, i), had), 0),
      ]),
  );
}
