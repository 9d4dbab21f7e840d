<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Input } from '../../../src-main/api/contract.ts'
import type { CareerGame } from '../../../src-main/host/messages/career.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import { useHostStore } from '../../stores/host.ts'
import { ordinals } from '../../ui/words.ts'
import KindIcon from '../saves/KindIcon.vue'
import PagedList from '../saves/PagedList.vue'
import { usePaging } from '../saves/paging.ts'
import PlainRow from '../saves/PlainRow.vue'
import { dateOf } from './words.ts'

const markNames = { aided: 'Played by the AI', playedOn: 'Replay or copy', cutShort: 'Cut short' }

const { query } = defineProps<{ query: Input<'career.get'> }>()
const host = useHostStore()
const catalog = useCatalogStore()
const paging = usePaging((page) => host.ask('career.games', { ...query, ...page }))

function factsOf({ game, seats, seat, medal, cost, finishedAt }: CareerGame) {
  const own = seats[seat]
  const info = catalog.game(game)
  if (!own) return []
  return [
    own.won ? 'Won' : `${ordinals[own.place] ?? ''} of ${seats.length}`,
    info?.draft && info.sides.find(({ id }) => id === own.side)?.name,
    catalog.score(game, own.score),
    medal && `${medal} medal`,
    cost !== null && `decisions cost ${catalog.score(game, Math.round(cost))}`,
    dateOf(finishedAt),
  ]
}
</script>

<template>
  <PagedList label="Finished games" :paging>
    <PlainRow v-for="played in paging.items" :key="played.id" :title="played.name" :facts="factsOf(played)">
      <template #icon><KindIcon :game="played.game" /></template>
      <template #default="{ words }">
        <div class="end">
          <span v-for="mark in played.marks" :key="mark" class="mark dim">{{ markNames[mark] }}</span>
          <RouterLink
            v-if="played.slot"
            class="button"
            :to="`/table/${played.slot}/result`"
            :aria-describedby="words"
          >
            Result
          </RouterLink>
        </div>
      </template>
    </PlainRow>
  </PagedList>
</template>

<style scoped>
.end {
  display: flex;
  gap: 0.3rem 0.5rem;
  align-items: center;
}

.mark {
  padding: 0.1rem 0.5rem;
  border: 1px solid var(--line);
  border-radius: 1rem;
  font-size: var(--text-xs);
}

@media (width < 640px) {
  .end {
    flex-direction: column;
    align-items: end;
  }
}
</style>
