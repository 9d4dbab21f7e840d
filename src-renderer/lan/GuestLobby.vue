<script setup lang="ts">
import { Hourglass } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import CampaignStandings from '../screens/campaign/CampaignStandings.vue'
import NextUp from '../screens/campaign/NextUp.vue'
import ScreenFrame from '../screens/ScreenFrame.vue'
import { useHostStore } from '../stores/host.ts'
import EmptyState from '../ui/EmptyState.vue'
import LobbyPeople from './LobbyPeople.vue'
import { useLanStore } from './store.ts'

const host = useHostStore()
const lan = useLanStore()
const campaign = computed(() => lan.lobby?.campaign)
const isInPlay = computed(() => lan.lobby?.isInPlay)

/** Whom the campaign is waiting for, when it is not this guest. */
const awaited = computed(() => {
  const { next, players } = campaign.value ?? {}
  if (next?.kind === 'deal') return `The host will start game ${next.leg + 1}.`
  if (next?.kind !== 'pick' || lan.isPicking) return null
  return `${players?.[next.player]?.name ?? ''} is picking a nation.`
})
</script>

<template>
  <ScreenFrame :eyebrow="`Welcome, ${lan.you?.name}`" :title="lan.lobby?.name ?? 'You are in'" :back="null">
    <template #actions>
      <RouterLink
        v-if="isInPlay"
        class="button large"
        :class="{ primary: lan.places.length > 0 }"
        :to="`/table/${lan.lobby?.slot}`"
      >
        {{ lan.places.length > 0 ? 'Go to the table' : 'Watch' }}
      </RouterLink>
      <RouterLink v-else-if="lan.lobby?.slot" class="button" :to="`/table/${lan.lobby.slot}/result`">
        {{ campaign ? 'Last result' : 'See the result' }}
      </RouterLink>
    </template>
    <template v-if="lan.lobby">
      <p v-if="lan.isAwaited" class="call" role="status">It is your move.</p>
      <p v-else-if="awaited" role="status">{{ awaited }}</p>
      <NextUp
        v-else-if="campaign && !isInPlay"
        :page="campaign"
        @pick="(player, side) => host.ask('guest.pick', { player, side })"
      />
      <LobbyPeople :lobby="lan.lobby" />
      <CampaignStandings v-if="campaign" :page="campaign" />
    </template>
    <EmptyState v-else :icon="Hourglass" title="The host is choosing a game"
      >Its seats will appear here.</EmptyState
    >
  </ScreenFrame>
</template>

<style scoped>
.call {
  color: var(--attention);
  font-weight: 650;
}
</style>
