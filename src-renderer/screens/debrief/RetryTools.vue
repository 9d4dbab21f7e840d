<script setup lang="ts">
import { ChartLine, History } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { useTableStore } from '../../stores/table.ts'
import { useFocusKeeper } from '../../table/focus.ts'
import { useTableKeys } from '../../table/keys.ts'

defineProps<{ frame: number }>()
const table = useTableStore()
useTableKeys()
useFocusKeeper()
</script>

<template>
  <RouterLink class="button" :to="`/replay/${table.update.id}?frame=${frame}&seat=${table.update.viewer}`">
    <History /><span class="word">Replay</span>
  </RouterLink>
  <RouterLink class="button" :to="`/review/${table.update.id}?seat=${table.update.viewer}`">
    <ChartLine /><span class="word">Debrief</span>
  </RouterLink>
</template>
