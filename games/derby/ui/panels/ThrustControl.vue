<script setup lang="ts">
defineProps<{ thrust: number; choices: number[]; hasDeck: boolean; fromDeck?: boolean }>();
const emit = defineEmits<{ thrust: [to: number]; deck: [] }>();
</script>

<template>
  <div class="opening">
    <div v-if="choices.length" class="row spread" role="group" aria-label="Thrust" data-repeats>
      <button
        aria-label="Less thrust"
        :disabled="!choices.includes(thrust - 1)"
        @click="emit('thrust', thrust - 1)"
      >
        −
      </button>
      <b>Thrust {{ thrust }}</b>
      <button
        aria-label="More thrust"
        :disabled="!choices.includes(thrust + 1)"
        @click="emit('thrust', thrust + 1)"
      >
        +
      </button>
    </div>
    <button v-if="hasDeck" :aria-pressed="fromDeck" @click="emit('deck')">
      Strategy from the deck <kbd>/</kbd>
    </button>
  </div>
</template>

<style scoped>
.opening {
  display: grid;
  flex: none;
  gap: 0.2rem;
  margin-left: 0.8rem;
  font-size: 0.9rem;
}
button {
  padding-block: 0.1em;
}
b {
  font: 1.15rem var(--display);
}
@media (width < 54rem), (height < 30rem) {
  .opening {
    display: flex;
    margin-left: 0;
  }
  b {
    font-size: var(--text-m);
  }
}
</style>
