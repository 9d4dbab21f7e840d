<script setup lang="ts">
import { Hourglass } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import CampaignStandings from '../screens/campaign/CampaignStandings.vue'
import HeldLegacies from '../screens/campaign/HeldLegacies.vue'
import NextUp from '../screens/campaign/NextUp.vue'
import { pickDue } from '../screens/campaign/players.ts'
import LaunchBar from '../screens/new-game/LaunchBar.vue'
import ScreenFrame from '../screens/ScreenFrame.vue'
import { useHostStore } from '../stores/host.ts'
import EmptyState from '../ui/EmptyState.vue'
import GameTerms from './GameTerms.vue'
import LobbyPeople from './LobbyPeople.vue'
import MoveCall from './MoveCall.vue'
import { awaitsDeal } from './seat-status.ts'
import { useLanStore } from './store.ts'

const host = useHostStore()
const lan = useLanStore()
const campaign = computed(() => lan.lobby?.campaign)
const isInPlay = computed(() => lan.lobby?.isInPlay)
const isReady = computed(() => lan.places.every((player) => lan.lobby?.players[player]?.ready))

/** Whom the campaign is waiting for, when it is not this guest. */
const awaited = computed(() => {
  const next = campaign.value?.next
  if (next?.kind === 'deal') return `The host will start game ${next.leg + 1}.`
  return lan.isPicking ? null : pickDue(campaign.value)?.news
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
      <MoveCall />
      <p v-if="awaited" role="status">{{ awaited }}</p>
      <NextUp
        v-else-if="campaign && !isInPlay"
        :page="campaign"
        @pick="(player, side) => host.ask('guest.pick', { player, side })"
        @take="(player, choice) => host.ask('guest.legacy', { player, ...choice })"
      />
      <GameTerms v-if="lan.lobby.undealt" :lobby="lan.lobby" />
      <LobbyPeople :lobby="lan.lobby" />
      <CampaignStandings v-if="campaign" :page="campaign" />
      <HeldLegacies v-if="campaign" :page="campaign" />
      <LaunchBar v-if="awaitsDeal(lan.lobby) && lan.places.length > 0">
        <p class="dim" role="status">
          {{ isReady ? 'The game begins when the host starts it.' : 'Tell the host when you are ready.' }}
        </p>
        <button
          class="button large"
          :class="{ primary: !isReady }"
          @click="host.ask('guest.ready', { ready: !isReady })"
        >
          {{ isReady ? 'Not ready yet' : 'Ready' }}
        </button>
      </LaunchBar>
    </template>
    <EmptyState v-else :icon="Hourglass" title="The host is choosing a game"
      >Its seats will appear here.</EmptyState
    >
  </ScreenFrame>
</template>

<style scoped>
.launch {
  margin-top: auto;
}

.launch p {
  flex: 1 1 8rem;
}

.launch button {
  min-width: 9rem;
}
</style>
