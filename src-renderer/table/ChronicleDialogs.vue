<script setup lang="ts">
import { onUnmounted } from 'vue'
import { useChronicleStore } from '../stores/chronicle.ts'
import AppDialog from '../ui/AppDialog.vue'
import SeatDossier from './dossier/SeatDossier.vue'
import FullLog from './log/FullLog.vue'

const chronicle = useChronicleStore()
onUnmounted(chronicle.close)
</script>

<template>
  <AppDialog v-model:open="chronicle.isLogOpen" title="Full log"><FullLog class="steady" /></AppDialog>
  <AppDialog
    :open="!!chronicle.opened"
    :title="chronicle.opened?.dossier.title ?? ''"
    wide
    @update:open="chronicle.close"
  >
    <SeatDossier v-if="chronicle.opened" v-bind="chronicle.opened" />
  </AppDialog>
</template>

<style scoped>
/* The dialog does not jump as folds open and close. */
.steady {
  min-height: min(42rem, 100dvh - 7.5rem);
}
</style>
