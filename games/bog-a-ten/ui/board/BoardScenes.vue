<script setup lang="ts">
import { computed } from 'vue';
import type { BogATen } from '../../rules';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import type { Aiming } from '../model/aiming';
import JustMet from '../creatures/JustMet.vue';
import FightScene from '../fight/FightScene.vue';
import { useShownFight } from '../fight/shown-fight';
import ClosedTable from '../open/ClosedTable.vue';
import FinalStandings from '../panels/FinalStandings.vue';
import ClashScene from '../rivalry/ClashScene.vue';
import ShoeWarning from '../panels/ShoeWarning.vue';

/** All that lies over the board, on either screen. `clear` hides the fight and the creatures, when the user needs the board itself. */
const { audience } = defineProps<{
  audience: 'room' | 'typist';
  aiming?: Aiming | null;
  clear?: boolean;
  inRoom?: boolean;
}>();

const play = useOpenGame<BogATen>();
const shown = useShownFight(audience);

const proposal = computed(() => {
  const { asking, view } = play.value;
  const isAiming = audience === 'room' && shown.value?.fight === view.fight;
  return isAiming && asking?.question.for === 'aim' ? asking.question.proposal.aim : null;
});
</script>

<template>
  <JustMet :hidden="clear || shown !== null || !!play.outcome" />
  <template v-if="shown && !clear">
    <ClashScene v-if="'do' in shown.fight" :clash="shown.fight" :view="play.view" :at-top="shown.atTop" />
    <FightScene
      v-else
      :static-data="play.staticData"
      :fight="shown.fight"
      :crew="shown.crew"
      :at-top="shown.atTop"
      :aiming="aiming"
      :proposal="proposal"
      :brief="audience === 'room' || (inRoom && !aiming)"
    />
  </template>
  <ShoeWarning v-if="!play.replay" />
  <ClosedTable v-if="play.outcome && play.view.open" :table="play.view.open" />
  <FinalStandings v-else-if="play.outcome" :view="play.view" :outcome="play.outcome" />
</template>
