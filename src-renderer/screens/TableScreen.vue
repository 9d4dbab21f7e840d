<script setup lang="ts">
import { useWindowSize } from '@vueuse/core'
import { computed, watch } from 'vue'
import { useRouter } from 'vue-router'
import { skinOf } from '../games/index.ts'
import { useDraftStore } from '../stores/draft.ts'
import { useTableStore } from '../stores/table.ts'
import { useFocusKeeper } from '../table/focus.ts'
import PhoneLayout from '../table/PhoneLayout.vue'
import TableHeader from '../table/TableHeader.vue'
import WideLayout from '../table/WideLayout.vue'

const narrowestWideLayout = 900

const router = useRouter()
const table = useTableStore()
const draft = useDraftStore()
const { width } = useWindowSize()
const skin = computed(() => skinOf(table.update.game))
useFocusKeeper()

watch(
  () => table.update.result !== null,
  async (isOver) => {
    if (isOver) await router.push(`/table/${table.update.id}/result`)
  },
)
</script>

<template>
  <div class="table">
    <TableHeader />
    <component
      :is="width < narrowestWideLayout ? PhoneLayout : WideLayout"
      v-if="skin"
      :skin
      :board="table.update.board"
    />
    <div class="visually-hidden" role="status">
      <p v-if="draft.decision" :key="draft.decision.id">
        {{ draft.decision.eyebrow }}. {{ draft.decision.title }}. {{ draft.decision.subtitle }}
      </p>
    </div>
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

/* In a layer of its own, the map is not drawn again each time that a figure over it moves. */
.table :deep(.world-map > svg) {
  will-change: transform;
}
</style>
