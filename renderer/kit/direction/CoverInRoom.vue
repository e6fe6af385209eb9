<script setup lang="ts">
import { watch } from 'vue';
import { useHost } from '../connection/host';
import TableOverlay from '../table/TableOverlay.vue';
import { useNavigation } from '../navigation/navigation';
import { useCovers } from './covers';

/** A Console that the room sees is covered as a Table is, because there may be no Table. */
const host = useHost();
const covers = useCovers();
const navigation = useNavigation();

// The rule book would lie over the rule that was put up from it.
watch(
  () => covers.cover?.is === 'rule' && covers.cover.rule,
  (rule) => rule && navigation.help?.page === 'rules' && (navigation.help = null),
);
</script>

<template>
  <TableOverlay
    class="here"
    :data-text-size="host.preferences.textSize"
    :data-contrast="host.preferences.highContrast ? 'high' : 'usual'"
  />
</template>

<style scoped>
/* The foot is left for the umpire's buttons. */
.here[data-cover] {
  padding-bottom: 36px;
  color: var(--text);
  cursor: default;
}
</style>
