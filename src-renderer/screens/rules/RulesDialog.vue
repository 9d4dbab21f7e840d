<script setup lang="ts">
import { onUnmounted } from 'vue'
import { useRulesStore } from '../../stores/rules.ts'
import { useTableStore } from '../../stores/table.ts'
import AppDialog from '../../ui/AppDialog.vue'
import RulesBook from './RulesBook.vue'

const table = useTableStore()
const rules = useRulesStore()
onUnmounted(() => (rules.isOpen = false))
</script>

<template>
  <AppDialog v-model:open="rules.isOpen" title="Rules" wide>
    <RulesBook class="in-place" :game="table.update.game" :saved="table.update.id" :entry="rules.entry" />
  </AppDialog>
</template>

<style scoped>
.in-place {
  height: min(42rem, 100dvh - 7.5rem);
}
</style>
