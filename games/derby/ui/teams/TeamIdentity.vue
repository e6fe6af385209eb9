<script setup lang="ts">
import { isTooDark, lightened, teamColours } from '../../rules/teams/colours';
import { valueOfField } from '../../../../renderer/kit/widgets/fields';

const name = defineModel<string>('name', { required: true });
const short = defineModel<string>('short', { required: true });
const colour = defineModel<string>('colour', { required: true });

const lastWord = (text: string) => text.trim().split(' ').at(-1) ?? '';

// The short name follows the name until it is given one of its own.
function rename(now: string): void {
  if ([name.value, lastWord(name.value)].includes(short.value)) short.value = lastWord(now);
  name.value = now;
}
</script>

<template>
  <div class="split identity">
    <label>
      <small class="soft">Team name</small>
      <input
        :value="name"
        maxlength="60"
        autofocus
        spellcheck="false"
        :aria-invalid="!name.trim()"
        @input="rename(valueOfField($event))"
      />
    </label>
    <label>
      <small class="soft">Short name</small>
      <input v-model="short" maxlength="16" spellcheck="false" :style="{ color: lightened(colour) }" />
    </label>
    <div class="all-columns swatches" role="radiogroup" aria-label="Colour">
      <input
        v-for="(each, called) in teamColours"
        :key="each"
        v-model="colour"
        type="radio"
        name="team-colour"
        :value="each"
        :title="called"
        :aria-label="called"
        :style="{ background: each }"
      />
      <input v-model="colour" type="color" title="Another colour" aria-label="Another colour" />
    </div>
    <small v-if="isTooDark(colour)" class="all-columns soft"
      >The screens will show it lighter, so that it can be read.</small
    >
  </div>
</template>

<style scoped>
.identity {
  --split: 2fr;
  gap: 0.5rem;
}
label input {
  width: 100%;
  padding: 0.25em 0.5em;
}
.swatches {
  display: flex;
  gap: 3px;
}
.swatches input {
  flex: 1;
  height: 1.3rem;
  margin: 0;
  border: 0;
  border-radius: 0.25rem;
  padding: 0;
  appearance: none;
  cursor: pointer;
}
.swatches :checked {
  box-shadow:
    0 0 0 2px var(--text),
    inset 0 0 0 2px var(--night);
}
.swatches [type='color'] {
  flex: 2;
}
::-webkit-color-swatch-wrapper {
  padding: 0 0 0 0.3rem;
  background: var(--panel);
}
</style>
