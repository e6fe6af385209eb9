<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import type { ShownInterlude, ShownOption } from '../../../protocol/between-games';
import { useHost } from '../connection/host';
import { useNotice } from '../connection/notice';

/** One member's choices between games, on the Console or a phone. A `brief` card leaves what each does to its parent. */
const { campaign, interlude } = defineProps<{
  campaign: string;
  interlude: ShownInterlude;
  brief?: boolean;
  titled?: boolean;
}>();
const emit = defineEmits<{ look: [option: ShownOption] }>();
const host = useHost();
const notice = useNotice();
const id = useId();

/** Tab stops once among a member's options, and the arrows move within them. */
const focused = ref<string>();
const tabStop = computed(() => {
  const ids = interlude.groups.flatMap(({ options }) => options.map((option) => option.id));
  return ids.find((each) => each === focused.value) ?? ids[0];
});

function toggle(option: ShownOption): void {
  notice.moveOn();
  void host.tell({
    type: 'choose',
    campaign,
    member: interlude.member,
    option: option.id,
    chosen: !option.chosen,
  });
}

function move({ currentTarget, target }: KeyboardEvent, by: number): void {
  if (!(currentTarget instanceof Element)) return;
  const buttons = [...currentTarget.querySelectorAll('button')];
  buttons.at((buttons.findIndex((each) => each === target) + by) % buttons.length)?.focus();
}
</script>

<template>
  <article
    class="column interlude"
    :class="{ brief }"
    :style="{ '--seat': interlude.colour }"
    :aria-labelledby="id"
    @keydown.down.prevent="move($event, 1)"
    @keydown.up.prevent="move($event, -1)"
  >
    <header>
      <h3 :id="id" class="one-line">
        <bdi class="seat-name">{{ interlude.name }}</bdi>
      </h3>
      <p v-if="titled" class="soft title">{{ interlude.title }}</p>
      <p class="bold" :role="brief ? undefined : 'status'">{{ interlude.status }}</p>
    </header>
    <div class="groups">
      <div v-for="(group, i) in interlude.groups" :key="i" role="group" :aria-label="group.heading">
        <h4 :title="group.about">{{ group.heading }}</h4>
        <p v-if="group.about && (!brief || group.options.length === 0)" class="soft about">
          {{ group.about }}
        </p>
        <button
          v-for="option in group.options"
          :key="option.id"
          class="option"
          :aria-pressed="option.chosen"
          :aria-disabled="Boolean(option.barred)"
          :tabindex="option.id === tabStop ? 0 : -1"
          @click="toggle(option)"
          @focus="((focused = option.id), emit('look', option))"
          @pointerenter="emit('look', option)"
        >
          <span class="tick" aria-hidden="true">{{ option.chosen ? '✓' : option.barred ? '–' : '' }}</span>
          <span class="label">
            <b>{{ option.label }}</b> <span v-if="option.price" class="price">{{ option.price }}</span>
          </span>
          <span :class="brief ? 'unseen' : 'about'">
            {{ option.about }} <i v-if="option.barred">{{ option.barred }}</i>
          </span>
        </button>
      </div>
    </div>
    <footer>
      <slot name="ready">
        <button
          :class="{ primary: !interlude.ready.chosen && !brief }"
          :aria-pressed="interlude.ready.chosen"
          :aria-disabled="Boolean(interlude.ready.barred)"
          :title="interlude.ready.about"
          @click="toggle(interlude.ready)"
          @focus="emit('look', interlude.ready)"
        >
          <span v-if="interlude.ready.chosen" aria-hidden="true">✓</span> {{ interlude.ready.label }}
        </button>
      </slot>
    </footer>
  </article>
</template>

<style scoped>
.interlude {
  min-width: 0;
  border-radius: var(--radius);
  background: var(--deep);
  overflow-wrap: anywhere;
}

header {
  position: sticky;
  top: 0;
  z-index: 1;
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 0.6em;
  border-top: 0.25rem solid var(--seat);
  border-radius: var(--radius) var(--radius) 0 0;
  padding: 0.4em 0.6em;
  background: var(--deep);
}

h3 {
  font-size: 1.35em;
}

.groups {
  flex: 1;
  padding: 0 0.5em;
  column-gap: 0.8em;
  column-width: 19em;
}

[role='group'] {
  padding-bottom: 0.5em;
  break-inside: avoid;
}

h4 {
  margin: 0.2em 0.15em;
  color: var(--soft);
  font-size: 0.8em;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

p.about {
  margin: 0 0.15em 0.3em;
}

.option {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: start;
  gap: 0 0.45em;
  width: 100%;
  min-height: 44px;
  margin-top: 0.25em;
  padding: 0.35em 0.5em;
  text-align: left;
}

.tick {
  width: 1.1em;
  height: 1.1em;
  margin-top: 0.12em;
  border: 1px solid var(--edge);
  border-radius: 0.25em;
  font-weight: 700;
  line-height: 1;
  text-align: center;
}

[aria-pressed='true'] .tick {
  border-color: var(--brass);
  background: var(--gold);
  color: var(--ink);
}

.option[aria-disabled='true'][aria-pressed='false'] {
  border-style: dashed;
  background: none;
  color: var(--soft);
  cursor: default;
}

.label {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 0.4em;
}

.price {
  font-size: 0.9em;
  font-style: italic;
}

.about {
  grid-column: 2;
  color: var(--soft);
  font-size: 0.9em;
}

footer {
  padding: 0.3em 0.5em 0.5em;
  background: inherit;
  border-radius: inherit;
}

footer :deep(button) {
  width: 100%;
  font-weight: 700;
}

.brief {
  font-size: var(--text-s);
}

.title,
.brief h3 {
  width: 100%;
}

.brief .option {
  min-height: 24px;
  margin-top: 2px;
  gap: 0.3em;
  padding: 0.15em 0.3em;
}

.brief b {
  font-weight: 500;
}
</style>
