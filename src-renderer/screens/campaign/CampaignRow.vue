<script setup lang="ts">
import { computed } from 'vue'
import type { CampaignCard } from '../../../src-main/host/messages/campaign.ts'
import ScoreLine from '../../ui/ScoreLine.vue'
import { inHalves } from '../../ui/words.ts'
import KindIcon from '../saves/KindIcon.vue'
import ListRow from '../saves/ListRow.vue'
import { marksOf, ranked, stageOf } from './players.ts'

const { card } = defineProps<{ card: CampaignCard }>()
const scores = computed(() =>
  card.page
    ? ranked(card.page).map(({ player, points, won }) => ({ seat: player, figure: inHalves(points), won }))
    : [],
)
</script>

<template>
  <ListRow
    :id="card.id"
    kind="campaigns"
    :name="card.page?.name ?? 'A damaged campaign'"
    :saved-at="card.savedAt"
    :open="{ label: 'Open', to: `/campaign/${card.id}` }"
  >
    <template #icon><KindIcon /></template>
    <template #facts>{{ card.page ? stageOf(card.page) : 'Open it to mend it' }}</template>
    <ScoreLine v-if="card.page" :seats="marksOf(card.page)" :scores />
  </ListRow>
</template>
