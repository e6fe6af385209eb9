<script setup lang="ts">
import { bundleFile } from '../../../../protocol/bundle';
import FileButton from '../../../kit/widgets/FileButton.vue';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';
import BusyDialog from './BusyDialog.vue';
import ClashDialog from './ClashDialog.vue';
import { useImporting } from './importing';
import MergedDialog from './MergedDialog.vue';

defineOptions({ inheritAttrs: false });
const emit = defineEmits<{ imported: [what: { is: 'campaign' | 'game'; id: string }] }>();
const { stage, offer, progress, dismiss, cancel, stopWatching } = useImporting(({ is, id }) =>
  emit('imported', { is, id }),
);
</script>

<template>
  <FileButton
    v-bind="$attrs"
    :accept="`.${bundleFile.extension},.json`"
    title="Bring in a campaign or a game from a file"
    :disabled="stage.is === 'checking'"
    @file="offer"
  >
    {{ stage.is === 'checking' ? 'Importing…' : 'Import' }}
  </FileButton>
  <BusyDialog
    v-if="stage.is === 'checking' && stage.watched"
    :title="`Importing ${stage.file.name}`"
    :progress="progress"
    @close="stopWatching"
  >
    You can close this, and it will go on.
    <template #actions
      ><button :disabled="progress && progress.done === progress.total" @click="cancel">
        Cancel the import
      </button></template
    >
  </BusyDialog>
  <ClashDialog
    v-else-if="stage.is === 'asking'"
    :clash="stage.clash"
    :earlier="stage.earlier"
    @settle="offer(stage.file, $event)"
    @close="dismiss"
  />
  <MergedDialog v-else-if="stage.is === 'telling'" :report="stage.report" @close="dismiss" />
  <ModalDialog v-else-if="stage.is === 'refused'" title="That file cannot be imported" @close="dismiss">
    <p class="soft">{{ stage.file.name }}</p>
    <p class="tone-bad" role="alert">{{ stage.reason }}</p>
    <p>
      Your campaigns and games are as they were. Try another file, or export this one again where it came
      from.
    </p>
    <template #actions><button class="primary" autofocus @click="dismiss">OK</button></template>
  </ModalDialog>
</template>
