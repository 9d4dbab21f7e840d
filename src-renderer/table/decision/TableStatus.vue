<script setup lang="ts">
import { computed } from 'vue'
import { useTableStore } from '../../stores/table.ts'
import GameIcon from '../../ui/GameIcon.vue'
import PlayerMark from '../../ui/PlayerMark.vue'
import { verdict } from '../verdict.ts'
import PanelHeading from './PanelHeading.vue'

const table = useTableStore()
const awaited = computed(() => table.update.seats[table.update.toAct ?? -1])
</script>

<template>
  <PanelHeading v-if="table.update.result" eyebrow="Game over" :title="verdict(table.update)">
    <GameIcon name="game" tile />
  </PanelHeading>
  <PanelHeading
    v-else-if="awaited && table.update.toAct !== null"
    eyebrow="Waiting for"
    :title="awaited.name"
    :subtitle="table.update.trouble ? 'Play is held up' : 'Deciding…'"
  >
    <PlayerMark class="awaited" :seat="table.update.toAct" />
  </PanelHeading>
</template>

<style scoped>
.awaited {
  font-size: 1.5em;
}
</style>
