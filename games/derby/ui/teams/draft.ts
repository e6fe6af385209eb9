import { computed, ref } from 'vue';
import { same } from '../../../../engine/json';
import { seeded } from '../../../../engine/random';
import { tidied } from '../../rules/sheet/text';
import { writeSheet } from '../../rules/sheet/write';
import { capital } from '../../../../engine/words';
import { type League, leagues, type Member, squadSize, type Team, teamSchema } from '../../rules/teams/team';
import { saveFile } from '../../../../renderer/kit/connection/files';

export const leagueOptions = leagues.map((league): [League, string] => [league, capital(league)]);

export const freshRandom = () => seeded(Math.random());

export const exportSheet = (team: Team): void =>
  saveFile(team.name, 'csv', new Blob([writeSheet(team)], { type: 'text/csv' }));

/** A new skater, with the best attributes that one point buys. */
export function recruit(skaters: Member[]): Member {
  let number = skaters.length + 1;
  while (skaters.some(({ name }) => name === `Skater ${number}`)) number++;
  return { name: `Skater ${number}`, soul: 6, speed: 7, strategy: 7, strength: 7, abilities: [] };
}

export function blankTeam(name: string, colour: string): Team {
  const skaters: Member[] = [];
  while (skaters.length < squadSize.least) skaters.push(recruit(skaters));
  return { name, short: name, colour, skaters, crew: ['Medic'] };
}

/** A copy that shares nothing with the team, with its names as a sheet would give them back. */
function tidyCopy({ name, short, colour, skaters, crew, crewNames }: Team): Team {
  const named = crew.map((kind) => [kind, tidied(crewNames?.[kind] ?? '')]).filter(([, called]) => called);
  return {
    name: tidied(name),
    short: tidied(short) || tidied(name),
    colour,
    skaters: skaters.map((her) => ({ ...her, name: tidied(her.name), abilities: [...her.abilities] })),
    crew: [...crew],
    ...(named.length > 0 && { crewNames: Object.fromEntries(named) }),
  };
}

/** Why a team cannot be saved. Breaking a league's rules is no obstacle, but failing the team's schema is. */
function obstacleTo(team: Team): string | null {
  const nameless = team.skaters.findIndex(({ name }) => !name);
  if (!team.name) return 'The team needs a name.';
  if (nameless >= 0) return `Skater ${nameless + 1} needs a name.`;
  return teamSchema.safeParse(team).success ? null : 'Put right what is marked in red.';
}

/** A team being edited. The one that it starts from is never touched. */
export function useTeamEdits(original: Team) {
  const draft = ref(tidyCopy(original));
  const result = computed(() => tidyCopy(draft.value));
  /** What the last sweeping change was, and the team before it. */
  const replaced = ref<{ said: string; before: Team; after: Team } | null>(null);

  function replace(team: Team, said: string): void {
    replaced.value = { said, before: result.value, after: tidyCopy(team) };
    draft.value = tidyCopy(team);
  }

  function undo(): void {
    if (replaced.value) draft.value = tidyCopy(replaced.value.before);
    replaced.value = null;
  }

  return {
    draft,
    result,
    obstacle: computed(() => obstacleTo(result.value)),
    /** Undoing is offered only while it would lose no later work. */
    undoable: computed(() =>
      replaced.value && same(replaced.value.after, result.value) ? replaced.value.said : null,
    ),
    replace,
    undo,
  };
}
