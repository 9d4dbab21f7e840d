<script setup lang="ts">
import { computed } from 'vue'
import type { CampaignPage } from '../../../src-main/host/messages/campaign.ts'
import type { SlotCard } from '../../../src-main/host/messages/library.ts'
import type { CampaignProgress } from '../../../src-main/host/messages/scenarios.ts'
import { standingOf } from '../campaign/players.ts'
import CampaignTile from './CampaignTile.vue'
import SlotRow from './SlotRow.vue'

/** The game that Continue opens, then the campaigns under way, then other games while there is room. */
const { slots, series, solo } = defineProps<{
  slots: SlotCard[]
  series: CampaignPage[]
  solo: CampaignProgress[]
}>()
const room = 4

const campaigns = computed(() => [
  ...series.map((page) => ({ name: page.name, facts: standingOf(page), to: `/campaign/${page.id}` })),
  ...solo.flatMap(({ game, name, medals: { won, of }, next }) =>
    won > 0 && next
      ? { game, name, facts: `${won} of ${of} medals · next: ${next.name}`, to: `/scenarios/${game}` }
      : [],
  ),
])

/** A series that is on show stands for its own game. */
const others = computed(() =>
  slots
    .slice(1)
    .filter(({ campaign }) => !series.some(({ id }) => id === campaign))
    .slice(0, Math.max(0, room - campaigns.value.length)),
)
</script>

<template>
  <SlotRow v-if="slots[0]" :saved="slots[0]" leading />
  <section v-if="campaigns.length + others.length > 0" aria-labelledby="in-progress">
    <h2 id="in-progress" class="label">{{ slots[0] ? 'Also in progress' : 'In progress' }}</h2>
    <ul class="in-progress">
      <li v-for="campaign in campaigns" :key="campaign.to"><CampaignTile v-bind="campaign" /></li>
      <li v-for="saved in others" :key="saved.id"><SlotRow :saved /></li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
  gap: 0.5rem 1rem;
  margin-top: 0.6rem;
}

li {
  display: grid;
}
</style>
