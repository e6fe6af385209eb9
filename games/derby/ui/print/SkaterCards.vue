<script setup lang="ts">
import { computed } from 'vue';
import type { Derby } from '../../rules';
import { shippedTeams } from '../../rules/setup';
import type { Team } from '../../rules/teams/team';
import { teamFormat } from '../../rules/teams/format';
import { asRookies } from '../../rules/teams/rookies';
import { posts } from '../../rules/track';
import AidChoices from '../../../../renderer/kit/print/AidChoices.vue';
import { useClubThings } from '../../../../renderer/kit/print/club-things';
import CutSheets from '../../../../renderer/kit/print/CutSheets.vue';
import { usePrinting, useSubject } from '../../../../renderer/kit/print/printing';
import SelectField from '../../../../renderer/kit/print/SelectField.vue';
import { notesInBout } from '../career/notes';
import { useCareerSquads } from '../career/printed-squads';
import { presetChoices, usePrintedPreset } from './printed-options';
import SkaterCard from './SkaterCard.vue';

const { seen } = usePrinting<Derby>();
const own = useClubThings(teamFormat);
const squads = useCareerSquads();
const { preset, rules } = usePrintedPreset();
const playing = computed((): Team[] => seen.value?.staticData.sheets ?? seen.value?.staticData.teams ?? []);
const poker = { width: 63, height: 88 };

/** A shipped team goes by its name, and the club's own by ids. */
const subjects = computed((): { id: string; name: string; teams: Team[] }[] => {
  return [
    ...(seen.value ? [{ id: 'game', name: 'Both teams in this bout', teams: playing.value }] : []),
    ...playing.value.map((team, seat) => ({
      id: `seat-${seat}`,
      name: `${team.name} (this bout)`,
      teams: [team],
    })),
    ...squads.value.map(({ id, name, team }) => ({ id, name, teams: [team] })),
    ...shippedTeams.map((team) => ({ id: team.name, name: team.name, teams: [team] })),
    ...own.value.map(({ id, name, content }) => ({ id, name, teams: content ? [content] : [] })),
  ];
});
const { chosen, id } = useSubject(() => subjects.value);

/** What a career has done to her. In one of its bouts, her figures have all of that counted in. */
function notesOn(seat: number, place: number): string[] {
  if (!seen.value || seat < 0) return squads.value.find((squad) => squad.id === id.value)?.notes[place] ?? [];
  const notes = notesInBout(seen.value.staticData, seat, place);
  return notes.length > 0 ? [...notes, 'Her figures are for this bout'] : [];
}

const cards = computed(() =>
  chosen.value.teams.flatMap((team) => {
    const seat = playing.value.indexOf(team);
    const isSet = rules.value.setSkaters && team.skaters.length >= posts.length;
    const { skaters } = isSet ? asRookies(team) : team;
    return skaters.map((skater, place) => ({
      team,
      skater,
      place,
      isSet,
      seat: seat < 0 ? null : seat,
      notes: isSet ? [] : notesOn(seat, place),
    }));
  }),
);
const title = computed(() => `${chosen.value.teams.map(({ short }) => short).join(' and ')} skater cards`);
</script>

<template>
  <AidChoices>
    <SelectField v-model="id" label="Team" :options="subjects" />
    <SelectField v-model="preset" label="Playing" :options="presetChoices" />
    <p class="soft">Each card is {{ poker.width }} × {{ poker.height }} mm, and fits a standard sleeve.</p>
  </AidChoices>
  <p v-if="chosen.teams.length > 0 && cards.length === 0" class="nothing">
    This team has no skaters yet. Add some in the team builder.
  </p>
  <CutSheets v-slot="{ item }" :title="title" :card="poker" :items="cards"
    ><SkaterCard v-bind="item"
  /></CutSheets>
</template>
