<script setup lang="ts">
import { Wifi } from '@lucide/vue'
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import ScreenFrame from '../screens/ScreenFrame.vue'
import { useHostStore } from '../stores/host.ts'
import GameTerms from './GameTerms.vue'
import InvitationCard from './InvitationCard.vue'
import LobbyPeople from './LobbyPeople.vue'
import { useMoveTitle } from './move-title.ts'
import MoveCall from './MoveCall.vue'
import ScreenLink from './ScreenLink.vue'
import { awaitsDeal } from './seat-status.ts'
import StartBar from './StartBar.vue'
import { useLanStore } from './store.ts'

/** `id` names the game or campaign to open. Without one, this is the table that is open already. */
const props = defineProps<{ id?: string }>()
const host = useHostStore()
const lan = useLanStore()
/** There the seats stand beside the invitation, so that the host sees who sits down without scrolling. */
const isWide = useMediaQuery('(min-width: 78rem)')
useMoveTitle(() => lan.isWaitedFor || lan.isPicking)
const lobby = computed(() => {
  const legs = lan.lobby?.campaign?.legs ?? []
  const isThis = !props.id || props.id === lan.lobby?.id || legs.some(({ slot }) => slot === props.id)
  return isThis ? lan.lobby : null
})
const onward = computed(() => {
  const { slot, campaign } = lobby.value ?? {}
  if (!campaign) return slot && { to: `/table/${slot}`, label: 'Go to the table' }
  const { next } = campaign
  return next.kind === 'play'
    ? { to: `/table/${next.slot}`, label: 'Go to the table' }
    : { to: `/campaign/${campaign.id}`, label: 'Go to the campaign' }
})
</script>

<template>
  <ScreenFrame
    eyebrow="Play on the LAN"
    :title="lobby?.name ?? 'Invite your friends'"
    :width="lobby && isWide ? 80 : undefined"
  >
    <template #actions>
      <button v-if="lan.invitation" class="button" @click="host.ask('lan.close', {})">Close the table</button>
      <RouterLink v-if="onward" class="button large primary" :to="onward.to">{{ onward.label }}</RouterLink>
    </template>
    <div v-if="id && !lobby" class="closed panel">
      <Wifi class="emblem" />
      <p v-if="lan.lobby">
        Your guests are at {{ lan.lobby.name }}.
        <template v-if="lan.lobby.isInPlay">That game will wait for them, saved as it is.</template>
      </p>
      <p v-else>
        Friends on this network join from any laptop or phone, with only a browser. Nobody can reach this
        computer until you open the table, and each guest sees only their own hand.
      </p>
      <button class="button large primary" @click="host.ask('lan.open', { id })">
        {{ lan.invitation ? 'Bring the guests here' : 'Open to the LAN' }}
      </button>
    </div>
    <template v-else-if="lan.invitation">
      <MoveCall />
      <div class="stack" :class="{ beside: lobby && isWide }">
        <div class="stack">
          <InvitationCard :invitation="lan.invitation" />
          <ScreenLink :link="lan.invitation.screenLink" />
        </div>
        <div v-if="lobby" class="stack">
          <LobbyPeople :lobby />
          <GameTerms v-if="lobby.undealt || lobby.isInPlay" :lobby />
        </div>
      </div>
      <StartBar v-if="lobby && awaitsDeal(lobby)" :lobby />
      <p v-if="!lobby" class="dim">
        Start or continue a game with a seat on the LAN, and your guests will be shown to it.
      </p>
    </template>
    <p v-else class="dim">No table is open to the LAN. Open one from the menu of any game.</p>
  </ScreenFrame>
</template>

<style scoped>
.stack {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1rem;
  align-items: start;
}

.beside {
  grid-template-columns: 29rem minmax(0, 1fr);
}

.closed {
  display: grid;
  gap: 1rem;
  justify-items: center;
  padding: 2.5rem 1.5rem;
  text-align: center;
}

.closed p {
  max-width: 30rem;
  overflow-wrap: anywhere;
}

.emblem {
  color: var(--attention);
  font-size: 2.2rem;
}
</style>
