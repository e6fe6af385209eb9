<script setup lang="ts">
import type { BogATen } from '../../rules';
import type { Command } from '../../rules/umpire/commands';
import { cardsLeft, jokersToShuffle, sizeOf } from '../../rules/shoe';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import { useClosingCommand } from '../../../../renderer/kit/game/closing-command';
import ShoeGuide from '../setup/ShoeGuide.vue';

const emit = defineEmits<{ close: [] }>();
const play = useOpenGame<BogATen>();
const finish = useClosingCommand<Command>(emit);
</script>

<template>
  <ModalDialog title="The shoe" :width="36" @close="emit('close')">
    <p>
      By Turncard's count, <b>{{ cardsLeft(play.view.shoe) }} of {{ sizeOf(play.view.shoe) }}</b> cards are
      left. When it runs out, just shuffle the same cards{{
        play.staticData.options.jokers ? ', without any jokers that are held,' : ','
      }}
      or build it again as the rules do:
    </p>
    <ShoeGuide :jokers="jokersToShuffle(play.staticData.options, play.view, 'real')" />
    <template #actions>
      <button class="primary" @click="finish({ do: 'shuffled' })">We have shuffled</button>
    </template>
  </ModalDialog>
</template>
