<script setup lang="ts">
import { onUnmounted, ref } from 'vue'
import { RouterView } from 'vue-router'
import { useHostStore, whenConnected } from '../stores/host.ts'
import { useRulesStore } from '../stores/rules.ts'
import { useTableStore } from '../stores/table.ts'
import { useSoundCues } from '../table/cues.ts'
import { useDoubleClickGuard } from '../table/focus.ts'
import AppDialog from '../ui/AppDialog.vue'
import DeadEnd from '../ui/DeadEnd.vue'
import RulesBook from './rules/RulesBook.vue'

/** Holds a table open for its Table and Result screens. */
const props = defineProps<{ id: string }>()
const host = useHostStore()
const table = useTableStore()
const rules = useRulesStore()
const failure = ref<string | null>(null)
useDoubleClickGuard()
useSoundCues()

whenConnected(
  async () => {
    const reason = await table.open(props.id)
    if (host.status === 'up') failure.value = reason
  },
  () => props.id,
)

onUnmounted(async () => {
  rules.isOpen = false
  await table.leave()
})
</script>

<template>
  <DeadEnd v-if="failure" title="This game cannot be opened">{{ failure }}</DeadEnd>
  <template v-else-if="table.openId === id">
    <RouterView />
    <AppDialog v-model:open="rules.isOpen" title="Rules" wide>
      <RulesBook class="in-place" :game="table.update.game" :entry="rules.entry" />
    </AppDialog>
  </template>
</template>

<style scoped>
.in-place {
  height: min(42rem, 100dvh - 7.5rem);
}
</style>
