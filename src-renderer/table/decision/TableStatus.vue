<script setup lang="ts">
import { Bot } from '@lucide/vue'
import { computed } from 'vue'
import { useCatalogStore } from '../../stores/catalog.ts'
import { useTableStore } from '../../stores/table.ts'
import GameIcon from '../../ui/GameIcon.vue'
import PlayerMark from '../../ui/PlayerMark.vue'
import { verdict } from '../verdict.ts'
import PanelHeading from './PanelHeading.vue'

const catalog = useCatalogStore()
const table = useTableStore()
const awaited = computed(() => table.update.seats[table.update.toAct ?? -1])
</script>

<template>
  <PanelHeading v-if="table.update.result" eyebrow="Game over" :title="verdict(table.update)">
    <GameIcon name="game" tile />
  </PanelHeading>
  <PanelHeading
    v-else-if="table.standIn"
    eyebrow="You are watching"
    :title="`${catalog.levelName(table.standIn)} is playing for you`"
    subtitle="Take your seat back whenever you like."
  >
    <Bot class="awaited" />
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
