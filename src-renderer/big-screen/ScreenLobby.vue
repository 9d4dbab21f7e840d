<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { awaitsDeal, isFree, readiness, useSeatStatus } from '../lan/seat-status.ts'
import { useLanStore } from '../lan/store.ts'
import { pickDue } from '../screens/campaign/players.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import WayIn from './WayIn.vue'

/** Before the deal: the way in, and who has sat down. */
const catalog = useCatalogStore()
const lan = useLanStore()
const statusOf = useSeatStatus()

const seats = computed(() => {
  const { lobby } = lan
  const sides = catalog.game(lobby?.game ?? '')?.sides
  return (lobby?.players ?? []).map((player, index) => ({
    ...player,
    isFree: isFree(player),
    side: lobby?.campaign?.legs[0]?.sides[index] ?? sides?.find(({ id }) => id === player.side),
    status: lobby && statusOf(lobby, player),
  }))
})
const news = computed(() => {
  const { lobby } = lan
  if (!lan.wayIn) return 'Open a game to the LAN, and it will be shown here.'
  if (!lobby) return 'The host is choosing a game.'
  const due = pickDue(lobby.campaign)
  if (due) return due.news
  return awaitsDeal(lobby) ? readiness(lobby).text : ''
})
</script>

<template>
  <main>
    <div class="table">
      <h1 class="serif truncate">{{ lan.lobby?.name ?? 'Worldstage' }}</h1>
      <ul v-if="seats.length > 0" aria-label="Seats">
        <li
          v-for="(seat, index) in seats"
          :key="index"
          class="panel"
          :style="{ '--side': seat.side?.colour }"
        >
          <b class="serif truncate">{{ seat.name }}</b>
          <span class="side">{{ seat.side?.name === seat.name ? '' : seat.side?.name }}</span>
          <b v-if="seat.ready" class="status good"><Check />Ready</b>
          <span v-else class="status truncate" :class="seat.isFree ? 'free' : 'dim'">{{ seat.status }}</span>
        </li>
      </ul>
      <p class="dim" role="status">{{ news }}</p>
    </div>
    <WayIn v-if="lan.wayIn" class="way" :way="lan.wayIn" />
  </main>
</template>

<style scoped>
main {
  display: flex;
  gap: 3.5rem;
  align-items: center;
  height: 100%;
  padding: 2rem 3.5rem;
  background: var(--ocean);
  font-size: 1.3rem;
}

.table,
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
}

.table {
  flex: 1;
  gap: 1.2rem;
}

h1 {
  font-size: 3rem;
}

li {
  display: flex;
  gap: 0.8rem;
  align-items: baseline;
  padding: 0.5rem 1rem 0.5rem 1.3rem;
  box-shadow: inset 0.4rem 0 var(--side, var(--line));
}

li .serif {
  font-size: 1.6rem;
}

.side {
  flex: 1 0 auto;
  color: var(--side);
}

.status {
  max-width: 40%;
  white-space: nowrap;
}

.status svg {
  margin-right: 0.3em;
  vertical-align: -0.15em;
}

.free {
  color: var(--attention);
}

.way {
  --qr-size: 17rem;

  flex-direction: column;
  font-size: 1.6rem;
  text-align: center;
}
</style>
