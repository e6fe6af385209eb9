<script setup lang="ts" generic="Id">
/** One of an aid's choices, as a labelled list. */
defineProps<{ label: string; options: { id: Id; name: string }[] }>();
const chosen = defineModel<Id>({ required: true });
</script>

<template>
  <label class="field">
    {{ label }}
    <select v-model="chosen">
      <option v-for="({ id, name }, i) in options" :key="i" :value="id">{{ name }}</option>
    </select>
  </label>
</template>
