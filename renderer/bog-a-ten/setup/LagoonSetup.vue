<script setup lang="ts">
import { computed, nextTick, onMounted, reactive, useTemplateRef } from 'vue';
import { type Choices, type Entrant, maxCrews, presets } from '../../../rules/bog-a-ten/setup';
import LagoonPicture from '../board/LagoonPicture.vue';
import { named, nextEntrant } from './choices';
import EntrantRow from './EntrantRow.vue';
import LotSources from './LotSources.vue';
import RuleOptions from './RuleOptions.vue';
import ShoeGuide from './ShoeGuide.vue';

const emit = defineEmits<{ start: [choices: Choices] }>();

const choices = reactive<Choices>({
  crews: [],
  options: presets.classic.options,
  straws: 'dealt',
  balls: 'dealt',
});
const form = useTemplateRef('form');
const anyReal = computed(() => choices.crews.some(({ cards }) => cards === 'real'));

function add(): number {
  const lastPerson = choices.crews.findLast(({ player }) => player === 'person');
  return choices.crews.push(
    nextEntrant(
      choices.crews.map(({ colour }) => colour),
      lastPerson?.cards,
    ),
  );
}
add();
add();

/** Enter goes from name to name, and from the last to the start, so that it never starts a game too soon. */
async function focusName(i: number): Promise<void> {
  await nextTick();
  const stops = form.value?.querySelectorAll<HTMLElement>('.crew-name, .start');
  stops?.[i]?.focus();
}
onMounted(() => focusName(0));

/** Taking another crew's colour swaps the two. */
function change(was: Entrant, now: Entrant): void {
  const rival = choices.crews.find((crew) => crew !== was && crew.colour === now.colour);
  if (rival) rival.colour = was.colour;
  Object.assign(was, now);
}
</script>

<template>
  <form ref="form" @submit.prevent="emit('start', { ...choices, crews: choices.crews.map(named) })">
    <div class="stack">
      <section class="stack">
        <h2>Crews</h2>
        <EntrantRow
          v-for="(crew, i) in choices.crews"
          :key="i"
          :model-value="crew"
          :who="`crew ${i + 1}`"
          @update:model-value="change(crew, $event)"
          @named="focusName(i + 1)"
        >
          <button
            type="button"
            class="plain"
            :aria-label="`Remove crew ${i + 1}`"
            :disabled="choices.crews.length === 1"
            @click="choices.crews.splice(i, 1)"
          >
            ✕
          </button>
        </EntrantRow>
        <button
          v-if="choices.crews.length < maxCrews"
          type="button"
          class="add"
          @click="focusName(add() - 1)"
        >
          + Add a crew
        </button>
      </section>
      <section v-if="anyReal" class="stack">
        <h2>Build the shoe</h2>
        <ShoeGuide />
      </section>
    </div>
    <div class="stack">
      <section class="row story">
        <div class="map"><LagoonPicture /></div>
        <p>
          Search the islands for tokens. They pay for the traps in the temple. Take an idol, and be first out
          through the exit.
        </p>
      </section>
      <section class="stack">
        <RuleOptions v-model="choices.options" />
        <LotSources v-model:straws="choices.straws" v-model:balls="choices.balls" />
      </section>
      <button class="primary start">Start the game</button>
    </div>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1.55fr) minmax(0, 1fr);
  gap: 0.8rem;
}
@media (width < 64rem) {
  form {
    grid-template-columns: minmax(0, 1fr);
  }
}
section {
  gap: 0.55rem;
  border-radius: 0.8rem;
  padding: 0.9rem 1.1rem;
  background: var(--panel);
}
.story {
  gap: 1rem;
}
.map {
  flex: 0 0 48%;
  overflow: hidden;
  border-radius: var(--radius);
}
.add {
  justify-self: start;
}
.start {
  padding: 0.6em;
  font-size: 1.3rem;
}
</style>
