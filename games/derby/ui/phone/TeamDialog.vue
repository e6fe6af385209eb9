<script setup lang="ts">
import { computed } from 'vue';
import { type Bout, of, other, sheetOf } from '../../rules/bout';
import { abilities } from '../../rules/teams/team';
import { shortName } from '../../rules/words/names';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import StandingOrders from '../panels/StandingOrders.vue';
import TeamPanel from '../panels/TeamPanel.vue';

/** What there is no room for beside the track: standing orders, and all about the ten who are skating. */
const { bout, seat } = defineProps<{ bout: Bout; seat: 0 | 1; hidden: boolean }>();
const emit = defineEmits<{ close: [] }>();

const gifts = computed(() =>
  (bout.state.jam?.skaters ?? []).flatMap((skater) =>
    sheetOf(bout, skater).abilities.map((name) => ({
      who: `${shortName(bout, skater)}: ${name}.`,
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
    <h3 v-if="gifts.length > 0">Abilities</h3>
    <p v-for="({ who, effect }, i) in gifts" :key="i">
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
