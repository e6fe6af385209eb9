<script setup lang="ts">
import { computed } from 'vue';
import type { Guidance } from '../../../../protocol/guide';
import { useOpenGame } from '../../game/open-game';
import type { Half } from '../../input/card-keys';
import DrawnThing from '../../cards/DrawnThing.vue';
import PlayingCard from '../../cards/PlayingCard.vue';
import { useSolo } from '../../game/solo';
import { useNavigation } from '../../navigation/navigation';
import { useHost } from '../../connection/host';
import { useShortcuts } from '../../input/actions';
import { guideShortcuts, instructionFor } from './instruction';
import { useSpotlight } from './spotlight';

const { guidance, half } = defineProps<{ guidance: Guidance; half: Half | null }>();

const host = useHost();
const play = useOpenGame();
const navigation = useNavigation();
const { quickPlay } = useSolo();
const task = computed(() => guidance.task);
useSpotlight(() => guidance.spot);

let isOrdering = false;
async function order(what: 'skip' | 'rejoin' | 'leave'): Promise<void> {
  if (isOrdering) return;
  isOrdering = true;
  await host.tell({ type: 'guide', game: play.value.game.id, do: what });
  isOrdering = false;
}

/** For a task that is an order to the guide, and no move in the game. */
const action = computed(() => {
  const { is } = task.value;
  return is === 'skip' || is === 'rejoin' ? { ...guideShortcuts[is], run: () => order(is) } : null;
});
useShortcuts(() => (action.value ? [action.value] : []));

/** The player is off the script with nothing to undo. That happens only if the script has changed since the game began. */
const isLost = computed(() => task.value.is === 'rejoin' && !play.value.canUndo);

const instruction = computed(() => {
  const question = play.value.asking?.question;
  const ask = question?.type === 'chance' ? question.ask : null;
  return isLost.value ? null : instructionFor(task.value, { ask, half });
});

const canStartAgain = computed(
  () => task.value.is === 'rejoin' || (task.value.is !== 'finished' && guidance.lesson > 1),
);
const begin = (extra?: boolean) =>
  navigation.begin({ type: 'learn', kind: play.value.game.kind, afresh: true, extra });
</script>

<template>
  <section class="row guide" :class="task.is" aria-label="Guide" :data-revision="play.revision">
    <div class="grow shrink telling">
      <div class="row nowrap head">
        <b>Guide · {{ guidance.lesson }} of {{ guidance.lessons }}</b>
        <progress :value="guidance.lesson" :max="guidance.lessons" aria-hidden="true" />
        <button v-if="canStartAgain" class="bare" @click="begin(guidance.extra)">Start again</button>
        <button v-if="!play.outcome" class="bare" @click="order('leave')">Play on alone</button>
        <button class="bare" @click="navigation.go('#/')">Leave</button>
      </div>
      <p class="say" aria-live="polite">{{ guidance.say }}</p>
    </div>
    <div v-if="task.is === 'finished'" class="row next">
      <button v-if="guidance.extra" @click="begin(false)">Guided first game</button>
      <button class="primary" @click="quickPlay(play.game.kind)">Play the bots</button>
      <button v-if="!guidance.extra" @click="navigation.go(`#/new/${play.game.kind}`)">
        Set up a real game
      </button>
      <button @click="navigation.showRule(null)">Read the rules</button>
    </div>
    <div class="row rigid doing" aria-live="polite" aria-atomic="true">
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
        :is="action ? 'button' : 'p'"
        v-if="instruction"
        :key="play.revision"
        class="bold nowrap instruction"
        @click="action?.run()"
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
  align-self: start;
}
.head {
  gap: 0 0.8em;
  font-size: 0.875em;
}
.head button {
  min-height: 24px;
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
}
button.instruction,
.next button:not(.primary) {
  border-color: var(--ink);
  background: none;
}
/* In the usual typeface, Q and 0 look too alike. */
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
