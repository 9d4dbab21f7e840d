<script setup lang="ts">
import { ChartLine, Copy, History, Medal } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { SlotCard } from '../../../src-main/host/messages/library.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import { useLibraryStore } from '../../stores/library.ts'
import GameIcon from '../../ui/GameIcon.vue'
import ScoreLine from '../../ui/ScoreLine.vue'
import ListRow from './ListRow.vue'

const { saved } = defineProps<{ saved: SlotCard }>()
const router = useRouter()
const catalog = useCatalogStore()
const library = useLibraryStore()

const facts = computed(() => {
  const { name = saved.game, roundNoun = 'Round' } = catalog.game(saved.game) ?? {}
  const stage = saved.finished ? 'Finished' : `${roundNoun} ${saved.round}`
  return [name !== saved.name && name, stage, saved.campaign && 'In a campaign'].filter(Boolean).join(' · ')
})

const open = computed(() =>
  saved.finished
    ? { label: 'Result', to: `/table/${saved.id}/result` }
    : { label: 'Continue', to: `/table/${saved.id}` },
)

const more = computed(() => [
  { label: 'Replay', icon: History, run: () => router.push(`/replay/${saved.id}`) },
  ...(saved.finished
    ? [{ label: 'Debrief', icon: ChartLine, run: () => router.push(`/review/${saved.id}`) }]
    : []),
  ...(saved.campaign
    ? [{ label: 'Campaign', icon: Medal, run: () => router.push(`/campaign/${saved.campaign ?? ''}`) }]
    : []),
  { label: 'Save a copy', icon: Copy, run: () => library.saveCopy(saved.id) },
])

const scores = computed(() =>
  saved.standings
    .map((score, seat) => ({
      seat,
      score,
      figure: catalog.score(saved.game, score),
      won: saved.winners.includes(seat),
      place: saved.placesNow[seat] ?? 0,
    }))
    .sort((one, other) => one.place - other.place || other.score - one.score),
)
</script>

<template>
  <ListRow
    :id="saved.id"
    kind="saves"
    :name="saved.name"
    :saved-at="saved.savedAt"
    :open
    :more
    :undeletable="saved.campaign !== null"
  >
    <template #icon><GameIcon name="game" :game="saved.game" tile /></template>
    <template #facts>{{ facts }}</template>
    <ScoreLine :seats="saved.seats" :scores />
  </ListRow>
</template>
