<script setup lang="ts">
import { Library, Medal, Settings, Swords, Trophy, Wifi } from '@lucide/vue'
import { shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import type { CampaignPage } from '../../src-main/host/messages/campaign.ts'
import type { SlotCard } from '../../src-main/host/messages/library.ts'
import type { CampaignProgress } from '../../src-main/host/messages/scenarios.ts'
import { useLanStore } from '../lan/store.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import { useHostStore, whenConnected } from '../stores/host.ts'
import { useLibraryStore } from '../stores/library.ts'
import GameCard from './home/GameCard.vue'
import InProgress from './home/InProgress.vue'
import RecoveryOffer from './saves/RecoveryOffer.vue'

const host = useHostStore()
const catalog = useCatalogStore()
const lan = useLanStore()
const library = useLibraryStore()
const slots = shallowRef<SlotCard[]>()
const series = shallowRef<CampaignPage[]>([])
const solo = shallowRef<CampaignProgress[]>([])

whenConnected(
  async () => {
    const [games, campaigns, scenarios] = await Promise.all([
      host.ask('saves.list', { finished: false, limit: 3 }),
      host.ask('campaigns.inProgress', { limit: 2 }),
      host.ask('scenarios.list', {}),
    ])
    slots.value = games ?? []
    series.value = campaigns ?? []
    solo.value = scenarios ?? []
  },
  () => library.additions,
)
</script>

<template>
  <div class="home">
    <main v-if="slots">
      <div class="masthead">
        <div>
          <h1 class="serif">Worldstage</h1>
          <p class="dim">Two games of nations and fortunes, played by their full rules.</p>
        </div>
        <div class="own">
          <RouterLink class="button" to="/career"><Trophy />Career</RouterLink>
          <RouterLink class="button" to="/settings"><Settings />Settings</RouterLink>
        </div>
      </div>
      <RecoveryOffer />
      <InProgress :slots :series :solo />
      <section class="new-game" aria-labelledby="new-game">
        <h2 id="new-game" class="label">Start a new game</h2>
        <div class="games">
          <GameCard
            v-for="info in catalog.games"
            :key="info.id"
            :info
            :campaign="solo.find(({ game }) => game === info.id)?.name"
          />
        </div>
      </section>
      <nav aria-label="More">
        <RouterLink class="panel" to="/saves">
          <Library /><b class="serif">Saved games</b><span class="dim">Continue, replay or import</span>
        </RouterLink>
        <RouterLink class="panel" to="/campaigns">
          <Medal /><b class="serif">Campaigns</b><span class="dim">A series with one champion</span>
        </RouterLink>
        <RouterLink class="panel" to="/challenge">
          <Swords /><b class="serif">Challenges</b><span class="dim">Outplay the AI on one deal</span>
        </RouterLink>
        <RouterLink v-if="lan.invitation" class="panel" to="/lobby">
          <Wifi /><b class="serif">Your table is open</b
          ><span class="good">Join code {{ lan.invitation.code }}</span>
        </RouterLink>
        <RouterLink v-else class="panel" to="/join">
          <Wifi /><b class="serif">Join a LAN game</b><span class="dim">Find a friend’s table</span>
        </RouterLink>
      </nav>
    </main>
  </div>
</template>

<style scoped>
.home {
  display: grid;
  place-items: center;
  min-height: 100dvh;
  padding: 1.5rem 1rem;
  background: radial-gradient(70rem 40rem at 50% 20%, #14284a, transparent) no-repeat;
}

main,
.new-game {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.6rem;
}

main {
  gap: 1.4rem;
  width: min(62rem, 100%);
}

.masthead {
  display: flex;
  gap: 1rem;
  align-items: start;
  justify-content: space-between;
}

.own {
  display: flex;
  gap: 0.4rem;
}

@media (width < 40rem) {
  .own {
    flex-direction: column;
  }
}

h1 {
  font-size: clamp(1.8rem, min(9vw, 8vh), 3.75rem);
  letter-spacing: -0.02em;
  line-height: 1.3;
}

.masthead p {
  font-size: var(--text-lg);
}

.games,
nav {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: 1rem;
}

/* The covers give their room to a second row of games in progress. */
main:has(.in-progress > :nth-child(3)) {
  --cover: clamp(7rem, 17vh, 14rem);
}

/* In a low window they give it all, or the links beneath would be out of sight. */
@media (height < 850px) {
  .home main:has(.in-progress > li) {
    --cover: 0;
  }
}

nav {
  row-gap: 0.5rem;
  margin-top: -0.4rem;
}

@media (width >= 62rem) {
  nav {
    grid-template-columns: repeat(4, 1fr);
  }
}

nav a {
  display: grid;
  grid-template-columns: auto 1fr;
  column-gap: 0.9rem;
  align-items: center;
  padding: 0.6rem 1rem;
  font-size: var(--text-sm);
  transition: border-color var(--motion);
}

nav a:hover {
  border-color: var(--attention);
}

nav svg {
  grid-row: span 2;
  color: var(--attention);
  font-size: 1.4rem;
}

nav b {
  font-size: 1.1rem;
}
</style>
