<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue';
import { isRefusal, type Refusal } from '../../../../../engine/refusal';
import FileButton from '../../../../../renderer/kit/widgets/FileButton.vue';
import type { Editor } from './editor';
import { fitPhoto, type Photo, scalePhoto } from './edits/photo';
import { readPhoto, turnPhoto } from './photo-file';

const { editor } = defineProps<{ editor: Editor }>();
const { drawing, chart, ruler, editPhoto } = editor;
const reading = ref(false);
const real = ref<number | ''>('');
const field = useTemplateRef('field');
watch([field, ruler], () => field.value?.select(), { flush: 'post' });

const load = (file: File) => place(readPhoto(file));

async function place(coming: Promise<Photo | Refusal>): Promise<void> {
  reading.value = true;
  const photo = await coming.finally(() => (reading.value = false));
  editPhoto(isRefusal(photo) ? photo : fitPhoto(photo, chart.value));
}

function scale(): void {
  const [from, to] = ruler.value ?? [];
  const { backdrop } = drawing.value;
  if (backdrop && from && to && editPhoto(scalePhoto(backdrop, chart.value, from, to, Number(real.value))))
    ruler.value = null;
}
</script>

<template>
  <section class="stack">
    <h3>Photo</h3>
    <template v-if="!drawing.backdrop">
      <p class="soft">
        Take it from straight above, with the whole table in view and its edges square to the picture.
      </p>
      <FileButton class="primary" accept="image/*" :disabled="reading" @file="load">{{
        reading ? 'Reading…' : 'Load a photo'
      }}</FileButton>
    </template>
    <form v-else-if="ruler?.length === 2" class="stack" @submit.prevent="scale">
      <label class="row">
        Real distance
        <input ref="field" v-model="real" class="fill" type="number" min="0.1" step="any" required />
        {{ chart.unit }}
      </label>
      <div class="row actions">
        <button class="primary">Scale the photo</button>
        <button type="button" @click="ruler = null">Cancel</button>
      </div>
    </form>
    <template v-else>
      <button :class="{ primary: !ruler }" :aria-pressed="ruler !== null" @click="ruler = ruler ? null : []">
        {{ ruler ? 'Click two points on the photo' : 'Set the scale' }}
      </button>
      <div class="row actions">
        <button title="Fit it to the table again" @click="editPhoto(fitPhoto(drawing.backdrop, chart))">
          Refit
        </button>
        <button
          title="A quarter turn"
          data-repeats
          :disabled="reading"
          @click="place(turnPhoto(drawing.backdrop))"
        >
          Turn
        </button>
        <FileButton accept="image/*" :disabled="reading" @file="load">Replace</FileButton>
        <button @click="editPhoto(null)">Remove</button>
      </div>
      <p class="soft">
        The photo never shows in play. It is saved with the lagoon, and is in any file that you export.
      </p>
    </template>
  </section>
</template>
