<script setup lang="ts">
import { onUnmounted, ref } from 'vue'
import { RouterView } from 'vue-router'
import { useClockStore } from '../stores/clock.ts'
import { useHostStore, whenConnected } from '../stores/host.ts'
import { useTableStore } from '../stores/table.ts'
import { useSoundCues, useTitleCue } from '../table/cues.ts'
import RulesDialog from './rules/RulesDialog.vue'
import CannotOpen from './saves/CannotOpen.vue'

/** Holds a table open for its Table and Result screens. */
const props = defineProps<{ id: string }>()
const host = useHostStore()
const table = useTableStore()
const failure = ref<string | null>(null)
useClockStore()
useSoundCues()
useTitleCue()

async function open(): Promise<void> {
  const reason = await table.open(props.id)
  if (host.status === 'up') failure.value = reason
}

whenConnected(open, () => props.id)
onUnmounted(table.leave)
</script>

<template>
  <CannotOpen v-if="failure" :id :reason="failure" @repaired="open" />
  <template v-else-if="table.openId === id">
    <RouterView />
    <RulesDialog />
  </template>
</template>
