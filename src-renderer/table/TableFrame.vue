<script setup lang="ts">
import { useWindowSize } from '@vueuse/core'
import { computed } from 'vue'
import type { Sheet } from '../../src-main/engine/sheet.ts'
import { skinOf } from '../games/index.ts'
import { useTableStore } from '../stores/table.ts'
import { useRuler } from '../ui/ruler.ts'
import ChronicleDialogs from './ChronicleDialogs.vue'
import GoalStrip from './GoalStrip.vue'
import HeadlinePanel from './log/HeadlinePanel.vue'
import SpokenLines from './log/SpokenLines.vue'
import PhoneLayout from './PhoneLayout.vue'
import TableHeader from './TableHeader.vue'
import WideLayout from './WideLayout.vue'

/** Lays a game's skin out for the window. Play and replay each bring their own `tools`, `panel` and `bar`. */
defineProps<{ firstTab?: 'Play' | 'Board'; sheet?: Sheet['layout'] }>()

/** In rems, so that larger text moves to tabs sooner. */
const narrowestWideLayout = 56.25
const smallestTablet = { width: 40, height: 56 }
const roomForHeadlinesOnBoard = { width: 70, height: 40 }

const table = useTableStore()
const { width, height } = useWindowSize()
const rem = useRuler()
const skin = computed(() => skinOf(table.update.game))
const fits = (room: { width: number; height: number }) =>
  width.value >= room.width * rem.value && height.value >= room.height * rem.value
const upright = computed(() => height.value > width.value && fits(smallestTablet))
const isWide = computed(() => upright.value || width.value >= narrowestWideLayout * rem.value)
const boardHoldsHeadlines = computed(
  () => skin.value?.holdsHeadlines === true && fits(roomForHeadlinesOnBoard),
)
</script>

<template>
  <div class="table" :class="{ tabbed: !isWide }">
    <span ref="ruler" class="ruler" />
    <div class="head">
      <TableHeader><slot name="tools" /></TableHeader>
      <GoalStrip v-if="table.update.scenario" :scenario="table.update.scenario" />
    </div>
    <component
      :is="isWide ? WideLayout : PhoneLayout"
      v-if="skin"
      :skin
      :board="table.update.board"
      v-bind="
        isWide ? { upright, sheet, boardHoldsHeadlines: boardHoldsHeadlines && !$slots.board } : { firstTab }
      "
    >
      <template #panel><slot name="panel" /></template>
      <template #bar><slot name="bar" /></template>
      <template #board>
        <slot name="board">
          <component :is="skin.Board" :board="table.update.board">
            <template v-if="boardHoldsHeadlines" #default><HeadlinePanel /></template>
          </component>
        </slot>
      </template>
    </component>
    <SpokenLines />
    <ChronicleDialogs />
    <slot />
  </div>
</template>

<style scoped>
.table {
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100dvh;
  overflow: clip;
  container: table / size;
}

.head {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

/* For parts that lie differently where the table is in tabs. */
.tabbed {
  container-name: table tabs;
}

/* In a layer of its own, the map is not drawn again each time that a figure over it moves. */
.table :deep(.world-map > svg:first-child) {
  will-change: transform;
}
</style>
