<script setup lang="ts">
import { computed, ref } from 'vue';
import { capital, count } from '../../../../engine/words';
import { formOf, sheetOf, skaterAt } from '../../rules/bout';
import type { Command } from '../../rules/umpire/commands';
import { presetOf } from '../../rules/presets';
import { attributeOf } from '../../rules/skaters';
import { abilities, attributes } from '../../rules/teams/team';
import { posts } from '../../rules/track';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import { useClosingCommand } from '../../../../renderer/kit/game/closing-command';
import { notesInBout } from '../career/notes';
import { conditionsOf } from '../model/conditions';
import { useOpenBout } from '../model/open-bout';

const { index } = defineProps<{ index: number }>();
const emit = defineEmits<{ close: []; place: [] }>();

const { play, bout } = useOpenBout();
const finish = useClosingCommand<Command>(emit);
const skater = computed(() => skaterAt(play.value.view, index));
const sheet = computed(() => sheetOf(bout.value, skater.value));
const thrust = ref(skater.value.thrust);

const { stress, fullBlocks, blockers } = presetOf(bout.value);
const upTo = (card: string) => (stress ? `her highest safe ${card}` : `the most that a ${card} counts`);
const asPivot = (use: string) => (blockers === 'together' ? `, and a pivot’s ${use}` : '');
const uses = {
  soul: `half of her poise${fullBlocks ? ', and against injury and the referee' : ''}`,
  speed: upTo('speed card') + asPivot('fastest pace'),
  strategy: upTo('strategy card') + asPivot('best pack card'),
  strength: 'her best card in a block, and half of her poise',
};
</script>

<template>
  <ModalDialog :title="sheet.name" @close="emit('close')">
    <p>
      {{
        capital(
          [
            posts[skater.post],
            ...conditionsOf(bout, skater),
            count(formOf(play.view, skater).penalties, 'penalty', 'penalties'),
          ].join(', '),
        )
      }}.
    </p>
    <div>
      <p v-for="attribute in attributes" :key="attribute">
        <b>{{ capital(attribute) }} {{ attributeOf(bout, skater, attribute) }}</b>
        <span v-if="attributeOf(bout, skater, attribute) < sheet[attribute]" class="tone-bad">
          (from {{ sheet[attribute] }})</span
        >
        <span class="soft">: {{ uses[attribute] }}</span>
      </p>
    </div>
    <p v-for="name in sheet.abilities" :key="name">
      <b>{{ name }}.</b> {{ abilities[name].effect }}
    </p>
    <p v-for="(note, i) in notesInBout(bout, skater.seat, skater.member)" :key="i" class="tone-big">
      {{ note }}.
    </p>
    <form
      v-if="skater.onTrack && play.view.phase === 'skating'"
      class="row"
      @submit.prevent="finish({ do: 'set-thrust', skater: index, thrust })"
    >
      <button type="button" @click="emit('place')">Move her</button>
      <span class="push">Thrust</span>
      <NumberStepper v-model="thrust" label="Thrust" :most="presetOf(bout).thrust.most" />
      <button class="primary" :disabled="thrust === skater.thrust">Override</button>
    </form>
  </ModalDialog>
</template>
