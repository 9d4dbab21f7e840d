<script setup lang="ts">
import { Medal, Plus } from '@lucide/vue'
import { shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import type { CampaignCard } from '../../src-main/host/messages/campaign.ts'
import { useHostStore, whenConnected } from '../stores/host.ts'
import { useLibraryStore } from '../stores/library.ts'
import EmptyState from '../ui/EmptyState.vue'
import CampaignRow from './campaign/CampaignRow.vue'
import ImportButton from './saves/ImportButton.vue'
import ScreenFrame from './ScreenFrame.vue'

const host = useHostStore()
const library = useLibraryStore()
const cards = shallowRef<CampaignCard[]>()

whenConnected(
  async () => {
    cards.value = (await host.ask('campaigns.list', {})) ?? cards.value
  },
  () => library.additions,
)
</script>

<template>
  <ScreenFrame title="Campaigns" :width="58">
    <template #actions>
      <ImportButton />
      <RouterLink v-if="cards?.length" class="button large primary" to="/campaigns/new"
        ><Plus />New campaign</RouterLink
      >
    </template>
    <EmptyState v-if="cards?.length === 0" :icon="Medal" title="No campaigns yet">
      A campaign is a series of games at one table. Each game earns a point for every rival beaten, and
      whoever has the most at the end is the champion.
      <template #action>
        <RouterLink class="button large primary" to="/campaigns/new"><Plus />New campaign</RouterLink>
      </template>
    </EmptyState>
    <ul v-else aria-label="Campaigns">
      <CampaignRow v-for="card in cards" :key="card.id" :card />
    </ul>
  </ScreenFrame>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.5rem;
}
</style>
