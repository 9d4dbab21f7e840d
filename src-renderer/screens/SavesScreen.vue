<script setup lang="ts">
import { ChevronLeft, ChevronRight, Library, SearchX } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import type { SlotCard } from '../../src-main/host/messages/library.ts'
import { useHostStore, whenConnected } from '../stores/host.ts'
import { useLibraryStore } from '../stores/library.ts'
import EmptyState from '../ui/EmptyState.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import ImportButton from './saves/ImportButton.vue'
import RecoveryOffer from './saves/RecoveryOffer.vue'
import SaveRow from './saves/SaveRow.vue'
import ScreenFrame from './ScreenFrame.vue'

const pageSize = 20
const filters = { all: 'All', open: 'In progress', finished: 'Finished' }

const host = useHostStore()
const library = useLibraryStore()
const list = useTemplateRef<HTMLElement>('list')
const typed = ref('')
const search = refDebounced(typed, 150)
const filter = ref<keyof typeof filters>('all')
const offset = ref(0)
const page = shallowRef<{ slots: SlotCard[]; hasOlder: boolean; isNarrowed: boolean }>()
/** Games deleted from this page, whose places the older ones have moved up into. */
let gaps = 0

const query = computed(() => ({
  search: search.value,
  finished: filter.value === 'all' ? undefined : filter.value === 'finished',
  offset: offset.value,
  // One more than is shown tells whether there is another page.
  limit: pageSize + 1,
}))

watch([search, filter, () => library.additions], () => (offset.value = 0), { flush: 'sync' })

whenConnected(
  async () => {
    const slots = await host.ask('saves.list', query.value)
    if (!slots) return
    const isNarrowed = search.value.trim() !== '' || filter.value !== 'all'
    page.value = { slots: slots.slice(0, pageSize), hasOlder: slots.length > pageSize, isNarrowed }
    gaps = 0
  },
  () => [query.value, library.additions],
)

function turn(by: number): void {
  offset.value = Math.max(0, offset.value + by)
  list.value?.focus({ preventScroll: true })
  window.scrollTo({ top: 0 })
}

const noteDeletion = (isDeleted: boolean) => (gaps += isDeleted ? 1 : -1)
const turnToOlder = () => turn(pageSize - gaps)
</script>

<template>
  <ScreenFrame title="Saved games" :width="58">
    <template #actions><ImportButton /></template>
    <RecoveryOffer />
    <EmptyState
      v-if="page?.slots.length === 0 && !page.isNarrowed && offset === 0"
      :icon="Library"
      title="No saved games yet"
    >
      Every move is saved as you play, and your games gather here. To bring one from another computer, drop
      its .worldstage file on this window.
      <template #action><RouterLink class="button large primary" to="/">Start a game</RouterLink></template>
    </EmptyState>
    <template v-else-if="page">
      <div class="finding" role="search">
        <label>
          <span class="label">Search</span>
          <input
            v-model="typed"
            class="input"
            type="search"
            maxlength="200"
            placeholder="A name, a player or a game"
          />
        </label>
        <SegmentedField v-model="filter" label="Show" :choices="filters" />
      </div>
      <ul ref="list" class="games" aria-label="Saved games" tabindex="-1">
        <SaveRow v-for="saved in page.slots" :key="saved.id" :saved @deleted="noteDeletion" />
      </ul>
      <div role="status">
        <EmptyState v-if="page.slots.length === 0" :icon="SearchX" title="No game matches">
          Try fewer letters, or show all games.
        </EmptyState>
      </div>
      <nav v-if="offset > 0 || page.hasOlder" aria-label="Pages">
        <button class="button" :disabled="offset === 0" @click="turn(-pageSize)"><ChevronLeft />Newer</button>
        <span class="dim">{{ offset + 1 }} to {{ offset + page.slots.length }}</span>
        <button class="button" :disabled="!page.hasOlder" @click="turnToOlder">Older<ChevronRight /></button>
      </nav>
    </template>
  </ScreenFrame>
</template>

<style scoped>
.finding {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6rem 1rem;
  align-items: end;
}

.finding > * {
  flex: 1 1 19rem;
}

label {
  display: grid;
  gap: 0.35rem;
}

.input {
  min-height: 2.5rem;
}

.games {
  display: grid;
  gap: 0.5rem;
  outline: 0;
}

nav {
  display: flex;
  gap: 1rem;
  align-items: center;
  justify-content: center;
}
</style>
