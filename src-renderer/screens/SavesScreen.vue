<script setup lang="ts">
import { Library, SearchX } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { ref } from 'vue'
import { RouterLink } from 'vue-router'
import { useHostStore } from '../stores/host.ts'
import { useLibraryStore } from '../stores/library.ts'
import EmptyState from '../ui/EmptyState.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import ImportButton from './saves/ImportButton.vue'
import PagedList from './saves/PagedList.vue'
import { usePaging } from './saves/paging.ts'
import RecoveryOffer from './saves/RecoveryOffer.vue'
import SaveRow from './saves/SaveRow.vue'
import SearchField from './saves/SearchField.vue'
import WaysBack from './saves/WaysBack.vue'
import ScreenFrame from './ScreenFrame.vue'

const filters = { all: 'All', open: 'In progress', finished: 'Finished' }

const host = useHostStore()
const library = useLibraryStore()
const typed = ref('')
const search = refDebounced(typed, 150)
const filter = ref<keyof typeof filters>('all')
/** Whether the page on show was searched for or filtered. */
const isNarrowed = ref(false)

const paging = usePaging(
  async (page) => {
    const finished = filter.value === 'all' ? undefined : filter.value === 'finished'
    const slots = await host.ask('saves.list', { ...page, search: search.value, finished })
    isNarrowed.value = search.value.trim() !== '' || filter.value !== 'all'
    return slots
  },
  () => [search.value, filter.value, library.additions],
)
</script>

<template>
  <ScreenFrame title="Saved games" :width="58">
    <template #actions><WaysBack /><ImportButton /></template>
    <RecoveryOffer />
    <EmptyState v-if="paging.items?.length === 0 && !isNarrowed" :icon="Library" title="No saved games yet">
      Every move is saved as you play, and your games gather here. To bring one from another computer, drop
      its .worldstage file on this window.
      <template #action><RouterLink class="button large primary" to="/">Start a game</RouterLink></template>
    </EmptyState>
    <template v-else-if="paging.items">
      <div class="finding" role="search">
        <SearchField v-model="typed" />
        <SegmentedField v-model="filter" label="Show" :choices="filters" />
      </div>
      <PagedList label="Saved games" :paging>
        <SaveRow v-for="saved in paging.items" :key="saved.id" :saved @deleted="paging.noteDeletion" />
      </PagedList>
      <div role="status">
        <EmptyState v-if="paging.items.length === 0" :icon="SearchX" title="No game matches">
          Try fewer letters, or show all games.
        </EmptyState>
      </div>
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
</style>
