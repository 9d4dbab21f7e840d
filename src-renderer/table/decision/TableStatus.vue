<script setup lang="ts">
import { Bot } from '@lucide/vue'
import { computed } from 'vue'
import { useCatalogStore } from '../../stores/catalog.ts'
import { useTableStore } from '../../stores/table.ts'
import GameIcon from '../../ui/GameIcon.vue'
import PlayerMark from '../../ui/PlayerMark.vue'
import { verdict } from '../verdict.ts'
import { useAbsence } from './absence.ts'
import PanelHeading from './PanelHeading.vue'

const catalog = useCatalogStore()
const table = useTableStore()
const absence = useAbsence()
const awaited = computed(() => table.update.seats[table.update.toAct ?? -1])
</script>

<template>
  <PanelHeading v-if="table.update.result" eyebrow="Game over" :title="verdict(table.update)">
    <GameIcon name="game" tile />
  </PanelHeading>
  <div v-else-if="table.curtained" class="curtain">
    <PlayerMark class="next" :seat="table.curtained.seat" aria-hidden="true" />
    <p class="label">Pass the device to</p>
    <h2 class="serif">{{ table.curtained.name }}</h2>
    <p class="dim">
      {{
        table.curtained.seat === table.update.toAct
          ? 'This decision needs their hand'
          : 'They can plan while others move'
      }}. Everyone else, look away.
    </p>
  </div>
  <PanelHeading
    v-else-if="table.standIn"
    eyebrow="You are watching"
    :title="`${catalog.levelName(table.standIn)} is playing for you`"
    :subtitle="table.hasConceded ? 'You have conceded.' : 'Take your seat back whenever you like.'"
  >
    <Bot class="awaited" />
  </PanelHeading>
  <PanelHeading
    v-else-if="awaited && table.update.toAct !== null"
    :eyebrow="table.keptWaiting ? 'The move is with' : 'Waiting for'"
    :title="awaited.name"
    :subtitle="
      table.update.trouble
        ? 'Play is held up'
        : (absence ?? (table.keptWaiting ? 'They need this device.' : 'Deciding…'))
    "
  >
    <PlayerMark class="awaited" :seat="table.update.toAct" />
  </PanelHeading>
</template>

<style scoped>
.awaited {
  font-size: 1.5em;
}

.curtain {
  display: grid;
  gap: 0.4rem;
  place-content: center;
  justify-items: center;
  min-height: 100%;
  text-align: center;
  overflow-wrap: anywhere;
}

.curtain:not(:last-child) {
  min-height: 0;
}

.next {
  margin-bottom: 0.5rem;
  font-size: 3rem;
}

h2 {
  font-size: 2rem;
  line-height: 1.1;
}
</style>
