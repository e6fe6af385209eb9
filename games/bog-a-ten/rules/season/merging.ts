import {
  memberKey,
  type Merging,
  type PlanCopies,
  type PlanTerm,
  seasonsKept,
  valueOf,
} from '../../../../engine/merging';
import { assertDefined } from '../../../../engine/refusal';
import type { CampaignSlot } from '../../../../engine/series';
import { count, marked } from '../../../../engine/words';
import { type Member, type Plan, seatedTwice, type Terms } from './plan';
import { nameOfGame } from './standings';

const seasonKey = (season: number, part: string) => `season/${season}/${part}`;
const seasonParts = ['points', 'length', 'veterans'];

function seasonTerms({ points, length, ended = false, veterans }: Terms, index: number): PlanTerm[] {
  const term = (part: string, value: unknown, words: string) => ({
    ...{ key: seasonKey(index + 1, part), owner: `Season ${index + 1}` },
    ...{ part, value, words },
  });
  const open = ended ? 'ended' : 'until we stop';
  return [
    term('points', points, points.join(', ')),
    term('length', { length, ended }, length === null ? open : count(length, 'game')),
    term('veterans', veterans, veterans ? 'on' : 'off'),
  ];
}

function crewTerms({ crews }: Plan, { id, name, colour, player, cards, mergedInto }: Member): PlanTerm[] {
  const owner = `The crew ${name}`;
  const into = crews.find((crew) => crew.id === mergedInto);
  return [
    { key: memberKey(id, 'name'), owner, part: 'name', value: name, words: name },
    {
      ...{ key: memberKey(id, 'merged'), owner, part: 'score', value: mergedInto ?? null },
      words: into ? `counted for ${into.name}` : 'its own',
    },
    {
      ...{ key: memberKey(id, 'seat'), owner, part: 'seat', value: { colour, player, cards } },
      ...{ words: `${colour}, ${player}, ${cards} cards`, incidental: true },
    },
  ];
}

function joinSeason(copies: PlanCopies<Plan>, season: number, bookings: CampaignSlot[]): Terms {
  const from = (part: string) =>
    assertDefined(
      valueOf(copies, seasonKey(season, part), ({ seasons }) => seasons[season - 1]),
      `season ${season}`,
    );
  const terms = from('length');
  // Each machine may have played the last game that it had room for, and both count.
  const games = bookings.filter((booking) => booking.season === season).length;
  const length = terms.length && Math.max(terms.length, games);
  return { ...terms, points: from('points').points, length, veterans: from('veterans').veterans };
}

function joinCrew(copies: PlanCopies<Plan>, id: number): Member {
  const crewIn = ({ crews }: Plan) => crews.find((crew) => crew.id === id);
  const from = (part: string) => assertDefined(valueOf(copies, memberKey(id, part), crewIn), 'a crew');
  const { name } = from('name');
  const names = [copies.here, copies.file]
    .flatMap((plan) => crewIn(plan) ?? [])
    .flatMap((crew) => [...crew.formerly, crew.name]);
  const formerly = [...new Set(names)].filter((each) => each.toLowerCase() !== name.toLowerCase());
  return { ...from('seat'), name, formerly, mergedInto: from('merged').mergedInto };
}

/** If each machine merged a crew into the other, the first of the two stands alone again. */
function untangle(crews: Map<number, Member>): void {
  for (const crew of crews.values()) {
    let next = crew.mergedInto;
    for (let steps = 0; next !== undefined && next !== crew.id && steps < crews.size; steps++)
      next = crews.get(next)?.mergedInto;
    if (next === crew.id) crew.mergedInto = undefined;
  }
}

function joinCrews(copies: PlanCopies<Plan>, bookings: CampaignSlot[]): Member[] {
  const ids = [...new Set([...copies.here.crews, ...copies.file.crews].map(({ id }) => id))];
  const all = new Map(ids.map((id) => [id, joinCrew(copies, id)]));
  untangle(all);
  // Crews that met in a game on one machine are two, whatever the other took them for.
  const joined = { crews: [...all.values()] };
  const twice = bookings.flatMap(({ members }) => seatedTwice(joined, members));
  for (const crew of joined.crews) if (twice.includes(crew.id)) crew.mergedInto = undefined;
  const survives = (id: number) =>
    ['name', 'merged'].some((part) =>
      copies.winner(memberKey(id, part)).crews.some((crew) => crew.id === id),
    );
  const kept = new Set([...ids.filter(survives), ...bookings.flatMap(({ members }) => members)]);
  for (const id of kept) kept.add(all.get(id)?.mergedInto ?? id);
  const names = new Set<string>();
  const isTaken = (name: string) => names.has(name.toLowerCase());
  return [...all.values()]
    .filter(({ id }) => kept.has(id))
    .map((crew) => {
      if (crew.mergedInto !== undefined) return crew;
      const name = isTaken(crew.name) ? marked(crew.name, 'another', isTaken) : crew.name;
      names.add(name.toLowerCase());
      return { ...crew, name };
    });
}

export const seasonMerging: Merging<Plan> = {
  terms: (plan) => [
    ...plan.seasons.flatMap(seasonTerms),
    ...plan.crews.flatMap((crew) => crewTerms(plan, crew)),
    {
      ...{ key: 'usual', owner: 'The next game', part: 'set-up', value: plan.usual },
      ...{ words: 'as last chosen', incidental: true },
    },
  ],
  members: ({ crews }) => crews.map(({ id, name, formerly }) => ({ id, name, formerNames: formerly })),
  renumbered: (plan, newId) => ({
    ...plan,
    crews: plan.crews.map((crew) => ({
      ...crew,
      id: newId(crew.id),
      mergedInto: crew.mergedInto === undefined ? undefined : newId(crew.mergedInto),
    })),
    nextId: Math.max(plan.nextId, ...plan.crews.map(({ id }) => newId(id) + 1)),
  }),
  join: (copies, bookings) => ({
    crews: joinCrews(copies, bookings),
    nextId: Math.max(copies.here.nextId, copies.file.nextId),
    seasons: seasonsKept(copies, bookings, (season) =>
      seasonParts.map((part) => seasonKey(season, part)),
    ).map((season) => joinSeason(copies, season, bookings)),
    usual: copies.winner('usual').usual,
  }),
  callsFor: () => true,
  nameOfGame,
};
