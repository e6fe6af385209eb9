<script setup lang="ts">
import { ref, watch } from 'vue';
import { useReply } from '../connection/refresh';
import { useOpenGame } from '../game/open-game';
import ReviewDialog from './ReviewDialog.vue';
import { useReviews } from './reviews';

defineOptions({ inheritAttrs: false });
const emit = defineEmits<{ see: [step: number] }>();
const game = useOpenGame().value.game.id;
const [reviewable] = useReply({ type: 'reviewable', game });
const reviews = useReviews();
watch(reviewable, (now) => now && reviews.follow(game, now.revision));
const isOpen = ref(false);

function see(step: number): void {
  isOpen.value = false;
  emit('see', step);
}
</script>

<template>
  <button
    v-if="reviewable?.seats.length"
    v-bind="$attrs"
    title="The decisions that mattered most, and what the expert would have done"
    @click="isOpen = true"
  >
    Review my play
  </button>
  <ReviewDialog
    v-if="isOpen && reviewable"
    :game="game"
    :seats="reviewable.seats"
    @see="see"
    @close="isOpen = false"
  />
</template>
