<script setup lang="ts">
import { Medal, Plus, Trash2 } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { useHostStore } from '../stores/host.ts'
import { useLibraryStore } from '../stores/library.ts'
import EmptyState from '../ui/EmptyState.vue'
import CampaignRow from './campaign/CampaignRow.vue'
import ImportButton from './saves/ImportButton.vue'
import PagedList from './saves/PagedList.vue'
import { usePaging } from './saves/paging.ts'
import ScreenFrame from './ScreenFrame.vue'

const host = useHostStore()
const library = useLibraryStore()
const paging = usePaging(
  (page) => host.ask('campaigns.list', page),
  () => library.additions,
)
</script>

<template>
  <ScreenFrame title="Campaigns" :width="58">
    <template #actions>
      <ImportButton />
      <RouterLink v-if="paging.items?.length" class="button large primary" to="/campaigns/new"
        ><Plus />New campaign</RouterLink
      >
    </template>
    <EmptyState v-if="paging.items?.length === 0" :icon="Medal" title="No campaigns yet">
      A campaign is a series of games at one table. Each game earns a point for every rival beaten, and
      whoever has the most at the end is the champion.
      <template #action>
        <RouterLink class="button large primary" to="/campaigns/new"><Plus />New campaign</RouterLink>
      </template>
    </EmptyState>
    <PagedList v-else label="Campaigns" :paging>
      <CampaignRow v-for="card in paging.items" :key="card.id" :card @deleted="paging.noteDeletion" />
    </PagedList>
    <RouterLink class="deleted button" to="/deleted"><Trash2 />Recently deleted</RouterLink>
  </ScreenFrame>
</template>

<style scoped>
.deleted {
  align-self: center;
}
</style>
