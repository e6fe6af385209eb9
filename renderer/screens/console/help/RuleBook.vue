<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import { count } from '../../../../engine/words';
import { titleOf } from '../../../kit/game/rule-book';
import { readKey } from '../../../kit/input/keystroke';
import { shortcuts } from '../../../kit/input/shortcuts';
import { titleOptions } from '../../../shell/titles';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';
import OneOf from '../../../kit/widgets/OneOf.vue';
import ShowOnTable from '../direction/ShowOnTable.vue';
import { useReading } from './reading';
import { RuleText } from './RuleText';

const props = defineProps<{ kind: string; rule: string | null }>();

const sheet = useTemplateRef('sheet');
const field = useTemplateRef('field');
const {
  title,
  kind: shown,
  book,
  page,
  query,
  words,
  sections,
  elsewhere,
  cameFrom,
  follow,
  back,
  browse,
} = useReading(props.kind, props.rule, sheet);

const numbers = computed(() => book.value.flatMap((each) => each.rule ?? []));

onMounted(() => (props.rule ? sheet : field).value?.focus());

/** Whatever is typed goes to the search, wherever the focus is. */
function onKeydown(event: KeyboardEvent): void {
  // eslint-disable-next-line no-restricted-properties -- What is searched for is text, in any script.
  const { key: written, ctrlKey, metaKey, altKey, target } = event;
  if (ctrlKey || metaKey || altKey) return;
  const key = readKey(event);
  // Some scripts have a letter in the place of the slash.
  const isLetter = /^[\p{L}\d]$/u.test(written);
  const isSlash = shortcuts.search.keys.includes(key) && !isLetter;
  if (key === 'Backspace' && target !== field.value) back();
  if (isSlash) event.preventDefault();
  if (isSlash || (target !== field.value && isLetter)) {
    field.value?.focus();
    field.value?.select();
  }
}
</script>

<template>
  <ModalDialog :title="`${title}: the rules`" :width="64" @keydown="onKeydown">
    <div class="book">
      <div class="row tools">
        <input
          ref="field"
          v-model="query"
          type="search"
          aria-label="Search the rules"
          placeholder="Search by a word or a rule’s number"
          maxlength="80"
          @keydown.enter="sheet?.focus()"
        />
        <p class="soft" role="status">
          {{ words.length > 0 ? count(sections.length, 'match', 'matches') : '' }}
        </p>
        <OneOf v-model="shown" class="push" label="Game" :options="titleOptions" />
      </div>
      <div ref="sheet" class="sheet stack" role="group" aria-label="Text of the rules" tabindex="0">
        <section v-for="section in sections" :key="titleOf(section)" class="rules stack">
          <div class="row">
            <RuleText :markdown="section.heading" :found="words" :links="[]" />
            <ShowOnTable
              v-if="section.rule"
              class="push"
              :overlay="{ is: 'rule', kind: shown, rule: section.rule }"
            />
          </div>
          <RuleText :markdown="section.body" :found="words" :links="numbers" @follow="follow" />
        </section>
        <div v-if="sections.length === 0" class="stack nothing">
          <p>Nothing in this book has “{{ query }}”.</p>
          <p class="soft">
            Try fewer words, the start of a word, or a rule’s number such as {{ numbers[17] ?? numbers[0] }}.
          </p>
          <button v-if="elsewhere" @click="shown = elsewhere.kind">Look in {{ elsewhere.title }}</button>
        </div>
        <div v-if="sections !== book" class="row wrap">
          <button v-if="cameFrom" class="primary" @click="back">
            ‹ Back to {{ cameFrom }} <kbd>Backspace</kbd>
          </button>
          <button @click="browse(book.findIndex((each) => each.rule && each.rule === page.rule))">
            Read the whole rule book
          </button>
        </div>
      </div>
      <nav aria-label="Contents">
        <button
          v-for="(section, i) in book"
          :key="i"
          class="plain"
          :class="{ chapter: !section.rule }"
          :aria-current="section.rule && section.rule === page.rule ? 'true' : undefined"
          @click="browse(i)"
        >
          {{ titleOf(section) }}
        </button>
      </nav>
    </div>
  </ModalDialog>
</template>

<style scoped>
.book {
  display: grid;
  grid-template: auto minmax(0, 1fr) / clamp(9rem, 24%, 15rem) minmax(0, 1fr);
  gap: 0.6rem 1.2rem;
  height: min(44rem, 92vh - 5.5rem);
}
.tools {
  grid-column: 1 / -1;
  white-space: nowrap;
}
input {
  flex: 1 1 8rem;
  max-width: 24rem;
}
nav {
  grid-area: 2 / 1;
  overflow-y: auto;
  border-right: 1px solid var(--line);
  padding: 3px 0.4rem 3px 3px;
}
nav button {
  display: block;
  width: 100%;
  padding: 0.2em 0.5em;
  font-size: 0.92rem;
  text-align: left;
}
nav .chapter {
  margin-top: 0.3rem;
  color: var(--brass);
  font-family: var(--display);
  font-size: 1rem;
}
nav button[aria-current] {
  border-color: var(--brass);
}
.sheet {
  grid-area: 2 / 2;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.2rem;
  overflow-y: auto;
  padding: 0.4rem 0.6rem;
  outline-offset: -1px;
  outline-width: 1px;
}
.nothing {
  justify-items: start;
  font-size: 1.1rem;
}
.rules {
  font-size: 1.05rem;
  line-height: 1.45;
}
.rules :deep(button) {
  flex: none;
  padding: 0.15em 0.6em;
  font-size: 0.85rem;
}
.rules :deep(.cited) {
  padding: 0;
  color: var(--brass-bright);
  font-size: inherit;
  text-decoration: underline;
}
.rules :deep(mark) {
  border-radius: 0.15em;
  background: var(--paper);
  color: var(--ink);
}
.rules :deep(.level-2) {
  flex: 1;
  border-bottom: 1px solid var(--line);
  color: var(--brass);
  font-size: 1.4rem;
}
.rules :deep(.mark) {
  margin-right: 0.2em;
  border-radius: 1em;
  padding: 0.1em 0.6em;
  background: var(--brass);
  color: var(--ink);
  font-size: 0.8em;
  font-weight: 700;
  white-space: nowrap;
}
.rules :deep(.mark.R) {
  background: var(--soft);
}
.rules :deep(table) {
  border-collapse: collapse;
  overflow-wrap: normal;
}
.rules :deep(:is(th, td)) {
  border: 1px solid var(--line);
  padding: 0.25em 0.6em;
  text-align: left;
}
</style>
