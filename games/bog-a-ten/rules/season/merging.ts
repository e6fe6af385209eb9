import {
  fromWinner,
  joinSeasons,
  memberKey,
  type Merging,
  type PlanCopies,
  type PlanTerm,
  seasonTerm,
} from '../../../../engine/merging';
import type { CampaignSlot } from '../../../../engine/series';
import { alike, count, marked } from '../../../../engine/words';
import {
  choiceTerms,
  joinExpeditions,
  renumberedExpedition,
  withoutStrayChoices,
} from '../expedition/merging';
import { asFirstStored } from '../options';
import { type Member, type Plan, seatedTwice, type Terms } from './plan';
import { nameOfGame } from './standings';

function seasonTerms({ points, length, ended = false, veterans }: Terms, index: number): PlanTerm[] {
  const open = ended ? 'ended' : 'until we stop';
  return [
    seasonTerm(index + 1, 'points', points, points.join(', ')),
    seasonTerm(index + 1, 'length', { length, ended }, length === null ? open : count(length, 'game')),
    seasonTerm(index + 1, 'veterans', veterans, veterans ? 'on' : 'off'),
  ];
}

function crewTerms(
  { crews }: Plan,
  { id, name, colour, player, cards, style, mergedInto }: Member,
): PlanTerm[] {
  const owner = `The crew ${name}`;
  const into = crews.find((crew) => crew.id === mergedInto);
  const term = (key: string, part: string, value: unknown, words: string) => ({
    key: memberKey(id, key),
    owner,
    part,
    value,
    words,
  });
  const seat = term(
    'seat',
    'seat',
    { colour, player, cards, ...(style && { style }) },
    `${colour}, ${player}, ${cards} cards`,
  );
  return [
    term('name', 'name', name, name),
    term('merged', 'score', mergedInto ?? null, into ? `counted for ${into.name}` : 'its own'),
    { ...seat, incidental: true },
  ];
}

const usualAsFirstStored = ({ usual }: Plan) => ({
  ...usual,
  ...(usual.options && { options: asFirstStored(usual.options) }),
  ...(usual.shelvedOptions && { shelvedOptions: asFirstStored(usual.shelvedOptions) }),
});

function joinSeason(from: (part: string) => Terms, games: number): Terms {
  const terms = from('length');
  // Each machine may have played the last game that it had room for, and both count.
  const length = terms.length && Math.max(terms.length, games);
  return { ...terms, points: from('points').points, length, veterans: from('veterans').veterans };
}

function joinCrew(copies: PlanCopies<Plan>, id: number): Member {
  const crewIn = ({ crews }: Plan) => crews.find((crew) => crew.id === id);
  const from = (part: string) => fromWinner(copies, memberKey(id, part), crewIn);
  const { name } = from('name');
  const names = [copies.here, copies.file]
    .flatMap((plan) => crewIn(plan) ?? [])
    .flatMap((crew) => [...crew.formerly, crew.name]);
  const formerly = [...new Set(names)].filter((each) => !alike(each, name));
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
    ...choiceTerms(plan),
    {
      ...{ key: 'usual', owner: 'The next game', part: 'set-up', value: usualAsFirstStored(plan) },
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
    ...(plan.expedition && { expedition: renumberedExpedition(plan.expedition, newId) }),
  }),
  join: (copies, bookings) =>
    withoutStrayChoices({
      crews: joinCrews(copies, bookings),
      nextId: Math.max(copies.here.nextId, copies.file.nextId),
      seasons: joinSeasons(copies, bookings, ['points', 'length', 'veterans'], (from, season) =>
        joinSeason(from, bookings.filter((booking) => booking.season === season).length),
      ),
      usual: copies.winner('usual').usual,
      ...(copies.here.expedition && { expedition: joinExpeditions(copies, copies.here.expedition) }),
    }),
  callsFor: () => true,
  nameOfGame,
};
