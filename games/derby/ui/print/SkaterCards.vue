<script setup lang="ts">
import { computed } from 'vue';
import type { Derby } from '../../rules';
import { shippedTeams } from '../../rules/setup';
import type { Team } from '../../rules/teams/team';
import { teamFormat } from '../../rules/teams/format';
import AidChoices from '../../../../renderer/kit/print/AidChoices.vue';
import { useClubThings } from '../../../../renderer/kit/print/club-things';
import CutSheets from '../../../../renderer/kit/print/CutSheets.vue';
import { usePrinting, useSubject } from '../../../../renderer/kit/print/printing';
import SelectField from '../../../../renderer/kit/print/SelectField.vue';
import SkaterCard from './SkaterCard.vue';

const { seen } = usePrinting<Derby>();
const own = useClubThings(teamFormat);
const poker = { width: 63, height: 88 };

/** A shipped team goes by its name, and the club's own by ids. */
const subjects = computed((): { id: string; name: string; teams: Team[] }[] => {
  const playing = seen.value?.staticData.teams ?? [];
  return [
    ...(seen.value ? [{ id: 'game', name: 'Both teams in this bout', teams: playing }] : []),
    ...playing.map((team, seat) => ({ id: `seat-${seat}`, name: `${team.name} (this bout)`, teams: [team] })),
    ...shippedTeams.map((team) => ({ id: team.name, name: team.name, teams: [team] })),
    ...own.value.map(({ id, name, content }) => ({ id, name, teams: content ? [content] : [] })),
  ];
});
const { chosen, id } = useSubject(() => subjects.value);
const cards = computed(() =>
  chosen.value.teams.flatMap((team) => {
    const seat = seen.value?.staticData.teams.indexOf(team) ?? -1;
    return team.skaters.map((skater, place) => ({ team, skater, place, seat: seat < 0 ? null : seat }));
  }),
);
const title = computed(() => `${chosen.value.teams.map(({ short }) => short).join(' and ')} skater cards`);
</script>

<template>
  <AidChoices>
    <SelectField v-model="id" label="Team" :options="subjects" />
    <p class="soft">Each card is {{ poker.width }} × {{ poker.height }} mm, and fits a standard sleeve.</p>
  </AidChoices>
  <p v-if="chosen.teams.length > 0 && cards.length === 0" class="nothing">
    This team has no skaters yet. Add some in the team builder.
  </p>
  <CutSheets v-slot="{ item }" :title="title" :card="poker" :items="cards"
    ><SkaterCard v-bind="item"
  /></CutSheets>
</template>
