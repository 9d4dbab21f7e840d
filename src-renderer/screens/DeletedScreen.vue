<script setup lang="ts">
import { Trash2, Undo2 } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import type { DeletedCard } from '../../src-main/host/messages/library.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import { useHostStore } from '../stores/host.ts'
import { useLibraryStore } from '../stores/library.ts'
import EmptyState from '../ui/EmptyState.vue'
import { singly } from '../ui/singly.ts'
import { dateAndTime } from '../ui/words.ts'
import KindIcon from './saves/KindIcon.vue'
import PagedList from './saves/PagedList.vue'
import { usePaging } from './saves/paging.ts'
import PlainRow from './saves/PlainRow.vue'
import ScreenFrame from './ScreenFrame.vue'

const host = useHostStore()
const catalog = useCatalogStore()
const library = useLibraryStore()
const list = useTemplateRef<{ focus: () => void }>('list')
const paging = usePaging((page) => host.ask('saves.deleted', page))
const nameOf = ({ name }: DeletedCard) => name ?? 'A damaged campaign'

const bringBack = singly(async (card: DeletedCard) => {
  const { id, game } = card
  if ((await host.ask(game ? 'saves.delete' : 'campaigns.delete', { id, deleted: false })) === undefined)
    return
  library.added(`“${nameOf(card)}” is back.`, `/${game ? 'table' : 'campaign'}/${id}`)
  await paging.load()
  list.value?.focus()
})
</script>

<template>
  <ScreenFrame title="Recently deleted" :width="58" :back="{ label: 'Saved games', to: '/saves' }">
    <p v-if="paging.items?.length" class="dim">Each is kept for at least 30 days, and then erased.</p>
    <PagedList ref="list" label="Recently deleted" :paging>
      <PlainRow
        v-for="card in paging.items"
        :key="card.id"
        :title="nameOf(card)"
        :facts="[
          card.game ? catalog.game(card.game)?.name : 'Campaign',
          `Deleted ${dateAndTime(card.deletedAt)}`,
        ]"
      >
        <template #icon><KindIcon :game="card.game" /></template>
        <template #default="{ words }">
          <button class="button" :aria-describedby="words" @click="bringBack(card)">
            <Undo2 />Bring back
          </button>
        </template>
      </PlainRow>
    </PagedList>
    <EmptyState v-if="paging.items?.length === 0" :icon="Trash2" title="Nothing to bring back">
      A game or campaign that you delete waits here for at least 30 days.
    </EmptyState>
  </ScreenFrame>
</template>
