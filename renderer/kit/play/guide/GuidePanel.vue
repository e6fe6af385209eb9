<script setup lang="ts">
import { computed } from 'vue';
import type { Guidance } from '../../../../protocol/guide';
import { useOpenGame } from '../../game/open-game';
import type { Half } from '../../input/card-keys';
import DrawnThing from '../../cards/DrawnThing.vue';
import PlayingCard from '../../cards/PlayingCard.vue';
import { useSolo } from '../../game/solo';
import { useNavigation } from '../../navigation/navigation';
import { useGuiding } from './guiding';
import { instructionFor } from './instruction';
import { useSpotlight } from './spotlight';

const { guidance, half } = defineProps<{ guidance: Guidance; half: Half | null }>();

const play = useOpenGame();
const navigation = useNavigation();
const { quickPlay } = useSolo();
const task = computed(() => guidance.task);
const order = useGuiding(() => task.value);
useSpotlight(() => guidance.spot);

/** Only a script that has changed since the game began leaves no way back. */
const isLost = computed(() => task.value.is === 'rejoin' && !play.value.canUndo);

const instruction = computed(() => {
  const question = play.value.asking?.question;
  const ask = question?.type === 'chance' ? question.ask : null;
  return isLost.value ? null : instructionFor(task.value, { ask, half });
});

const startAgain = () => navigation.begin({ type: 'learn', kind: play.value.game.kind, afresh: true });
</script>

<template>
  <section class="guide" :class="task.is" aria-label="Guide" :data-revision="play.revision">
    <div class="telling">
      <div class="row head">
        <b>Guide · {{ guidance.lesson }} of {{ guidance.lessons }}</b>
        <progress :value="guidance.lesson" :max="guidance.lessons" aria-hidden="true" />
        <template v-if="task.is !== 'finished'">
          <button v-if="task.is === 'rejoin' || guidance.lesson > 1" @click="startAgain">Start again</button>
          <button v-if="!play.outcome" @click="order('leave')">Play on alone</button>
        </template>
        <button @click="navigation.go('#/')">Leave</button>
      </div>
      <p class="say" aria-live="polite">{{ guidance.say }}</p>
    </div>
    <div v-if="task.is === 'finished'" class="row next">
      <button class="primary" @click="quickPlay(play.game.kind)">Play the bots</button>
      <button @click="navigation.go(`#/new/${play.game.kind}`)">Set up a real game</button>
      <button @click="navigation.showRule(null)">Read the rules</button>
    </div>
    <div class="row doing" aria-live="polite" aria-atomic="true">
      <template v-if="task.is === 'type'">
        <span class="row others" aria-hidden="true">
          <DrawnThing v-for="(drawn, i) in task.turned" :key="i" :drawn="drawn" />
        </span>
        <DrawnThing :key="play.revision" class="lively due" :drawn="task.drawn" />
        <span v-if="'rank' in task.drawn" class="row others" aria-hidden="true">
          <PlayingCard v-for="i in task.more" :key="i" />
        </span>
      </template>
      <component
        :is="task.is === 'skip' || task.is === 'rejoin' ? 'button' : 'p'"
        v-if="instruction"
        :key="play.revision"
        class="instruction"
        @click="(task.is === 'skip' || task.is === 'rejoin') && order(task.is)"
      >
        {{ instruction.verb }}
        <template v-for="(key, i) in instruction.keys" :key="i">
          {{ i > 0 ? ' then ' : '' }}<kbd>{{ key }}</kbd>
        </template>
        {{ instruction.purpose }}
      </component>
    </div>
  </section>
</template>

<style scoped>
.guide {
  display: flex;
  align-items: center;
  gap: 1em;
  min-height: 5.4em;
  border-left: 0.5rem solid var(--gold);
  padding: 0.25em 0.8em 0.25em 1em;
  background: var(--paper);
  color: var(--ink);
}
.rejoin {
  border-color: var(--card-red);
}
.guide :focus-visible {
  outline-color: var(--ink);
}
.telling {
  flex: 1;
  align-self: start;
  min-width: 0;
}
.head {
  gap: 0 0.8em;
  font-size: 0.875em;
  white-space: nowrap;
}
.head button {
  min-height: 24px;
  border: 0;
  padding: 0;
  background: none;
  text-decoration: underline;
}
progress {
  flex: 0 1 7em;
  min-width: 0;
  accent-color: var(--ink);
}
.say {
  font-size: 1.1em;
  line-height: 1.2;
}
.doing {
  flex: none;
  gap: 0.3em;
}
.others {
  gap: 0.15em;
  font-size: 0.6em;
}
.due {
  font-size: 1.6em;
  animation: turn-up 0.2s;
  filter: drop-shadow(0 0 1px var(--ink)) drop-shadow(0 0 1px var(--ink));
}
.instruction {
  margin-left: 0.4em;
  font-size: 1.15em;
  font-weight: 700;
  white-space: nowrap;
}
button.instruction,
.next button:not(.primary) {
  border-color: var(--ink);
  background: none;
}
/* The other face's Q is too like its 0. */
.instruction kbd {
  background: var(--ink);
  color: var(--paper);
  font: 1.1em/1.35 var(--display);
}
.next {
  gap: 0.4em;
}
@keyframes turn-up {
  from {
    scale: 0.1 1;
  }
}
@media (height < 30rem), (width < 56rem) {
  .guide {
    gap: 0.5em;
    min-height: 0;
    padding: 0 0.4em 0.2em 0.6em;
    font-size: 0.8rem;
  }
  .others,
  progress {
    display: none;
  }
  .due {
    font-size: 1.3em;
  }
}
</style>
