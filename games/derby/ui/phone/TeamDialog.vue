<script setup lang="ts">
import { computed } from 'vue';
import { of, other, sheetOf } from '../../rules/bout';
import { abilities } from '../../rules/teams/team';
import { shortName } from '../../rules/words/names';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import StandingOrders from '../panels/StandingOrders.vue';
import TeamPanel from '../panels/TeamPanel.vue';
import { useOpenBout, useOwnSeat } from '../model/open-bout';

/** What there is no room for beside the track: standing orders, and all about the ten who are skating. */
defineProps<{ hidden: boolean }>();
const emit = defineEmits<{ close: [] }>();
const { bout } = useOpenBout();
const seat = useOwnSeat();

const inPlay = computed(() =>
  (bout.value.state.jam?.skaters ?? []).flatMap((skater) =>
    sheetOf(bout.value, skater).abilities.map((name) => ({
      who: `${shortName(bout.value, skater)}: ${name}.`,
      effect: abilities[name].effect,
    })),
  ),
);
</script>

<template>
  <ModalDialog class="team-dialog" :title="of(bout.teams, seat).name" @close="emit('close')">
    <div v-if="bout.state.jam" class="panels">
      <TeamPanel
        v-for="each in [seat, other(seat)]"
        :key="each"
        :bout="bout"
        :seat="each"
        :active="bout.state.activation?.skater ?? null"
        :open="each === seat && !hidden"
      />
    </div>
    <StandingOrders v-if="bout.state.phase !== 'over'" :seat="seat" />
    <h3 v-if="inPlay.length > 0">Abilities</h3>
    <p v-for="({ who, effect }, i) in inPlay" :key="i">
      <b>{{ who }}</b> <span class="soft">{{ effect }}</span>
    </p>
    <template #actions><button class="primary" @click="emit('close')">Back to the bout</button></template>
  </ModalDialog>
</template>

<style scoped>
.panels {
  margin-inline: -1.1rem;
  pointer-events: none;
}
.team-dialog :deep(.row:has(.one-of)) {
  flex-wrap: wrap;
  row-gap: 0.2rem;
}
.team-dialog :deep(.one-of) {
  width: 100%;
}
.team-dialog :deep(label) {
  flex: auto;
  padding-block: 0;
  line-height: 44px;
  text-align: center;
}
.team-dialog :deep(.close),
.primary {
  min-width: 44px;
  min-height: 44px;
}
.primary {
  flex: 1;
}
</style>
