<script setup lang="ts">
import { ArchiveRestore, Check, SearchX } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { ref, useTemplateRef } from 'vue'
import type { BackupEntry } from '../../src-main/host/messages/library.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import { useHostStore, whenConnected } from '../stores/host.ts'
import { useLibraryStore } from '../stores/library.ts'
import EmptyState from '../ui/EmptyState.vue'
import { singly } from '../ui/singly.ts'
import { dateAndTime } from '../ui/words.ts'
import KindIcon from './saves/KindIcon.vue'
import PagedList from './saves/PagedList.vue'
import { usePaging } from './saves/paging.ts'
import PlainRow from './saves/PlainRow.vue'
import { restoredText } from './saves/restored.ts'
import SearchField from './saves/SearchField.vue'
import ScreenFrame from './ScreenFrame.vue'

const likenesses = {
  missing: 'Not in your games',
  deleted: 'You deleted it',
  differs: 'Yours differs',
  same: null,
}

const { backup } = defineProps<{ backup: string }>()
const host = useHostStore()
const catalog = useCatalogStore()
const library = useLibraryStore()
const list = useTemplateRef<{ focus: () => void }>('list')
const typed = ref('')
const search = refDebounced(typed, 150)
const title = ref('Backup')
const failure = ref<string | null>(null)

const paging = usePaging(
  async (page) => {
    const reply = await host.request('backups.contents', { ...page, backup, search: search.value })
    if (host.status === 'up') failure.value = reply.ok ? null : reply.reason
    return reply.ok ? reply.value : undefined
  },
  () => `${backup}/${search.value}`,
)

whenConnected(
  async () => {
    const card = (await host.ask('backups.list', { limit: 200 }))?.find(({ id }) => id === backup)
    if (card) title.value = dateAndTime(card.takenAt)
  },
  () => backup,
)

function factsOf({ game, savedAt, likeness }: BackupEntry) {
  const stage = game?.finished
    ? 'Finished'
    : game && `${catalog.game(game.id)?.roundNoun ?? 'Round'} ${game.round}`
  return [
    stage ?? 'Campaign',
    game?.inCampaign && 'In a campaign',
    dateAndTime(savedAt),
    likenesses[likeness],
  ]
}

const restore = singly(async (entry?: BackupEntry) => {
  const restored = await host.ask('backups.restore', { backup, id: entry?.id })
  const link = restored?.id ? `/${entry?.game ? 'table' : 'campaign'}/${restored.id}` : undefined
  if (restored) library.added(restoredText(restored), link)
  // After a cancel too, since what had come back stays.
  await paging.load()
  if (entry) list.value?.focus()
})
</script>

<template>
  <ScreenFrame eyebrow="Backup" :title :width="58" :back="{ label: 'Backups', to: '/backups' }">
    <template v-if="paging.items && !failure" #actions>
      <button class="button large primary" @click="restore()"><ArchiveRestore />Restore all</button>
    </template>
    <p v-if="failure" role="alert">{{ failure }}</p>
    <template v-else-if="paging.items">
      <p class="dim">Nothing is overwritten. A game that differs from yours comes back beside it.</p>
      <div role="search"><SearchField v-model="typed" /></div>
      <PagedList ref="list" label="In this backup" :paging>
        <PlainRow
          v-for="entry in paging.items"
          :key="entry.id"
          :title="entry.name ?? 'A damaged campaign'"
          :facts="factsOf(entry)"
        >
          <template #icon><KindIcon :game="entry.game?.id ?? null" /></template>
          <template #default="{ words }">
            <span v-if="entry.likeness === 'same'" class="held dim"><Check />You have it</span>
            <button v-else class="button" :aria-describedby="words" @click="restore(entry)">Restore</button>
          </template>
        </PlainRow>
      </PagedList>
      <div role="status">
        <EmptyState v-if="paging.items.length === 0" :icon="SearchX" title="No game here">
          Try {{ search ? 'fewer letters, or' : '' }} another backup.
        </EmptyState>
      </div>
    </template>
  </ScreenFrame>
</template>

<style scoped>
.held {
  display: flex;
  gap: 0.3rem;
  align-items: center;
  font-size: var(--text-sm);
}
</style>
