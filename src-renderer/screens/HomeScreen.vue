<script setup lang="ts">
import { Library, Medal, Settings, Trophy, Wifi } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import type { CampaignPage } from '../../src-main/host/messages/campaign.ts'
import type { SlotCard } from '../../src-main/host/messages/library.ts'
import { useLanStore } from '../lan/store.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import { useHostStore, whenConnected } from '../stores/host.ts'
import { useLibraryStore } from '../stores/library.ts'
import { standingOf } from './campaign/players.ts'
import CampaignTile from './home/CampaignTile.vue'
import GameCard from './home/GameCard.vue'
import SlotRow from './home/SlotRow.vue'
import RecoveryOffer from './saves/RecoveryOffer.vue'

const host = useHostStore()
const catalog = useCatalogStore()
const lan = useLanStore()
const library = useLibraryStore()
const slots = shallowRef<SlotCard[]>()
const series = shallowRef<CampaignPage[]>([])
const latest = computed(() => slots.value?.[0])
/** A campaign that is on show stands for its own game. */
const others = computed(
  () => slots.value?.slice(1).filter(({ campaign }) => !series.value.some(({ id }) => id === campaign)) ?? [],
)

whenConnected(
  async () => {
    const [games, campaigns] = await Promise.all([
      host.ask('saves.list', { finished: false, limit: 3 }),
      host.ask('campaigns.inProgress', { limit: 2 }),
    ])
    slots.value = games ?? []
    series.value = campaigns ?? []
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
        <RouterLink class="button" to="/settings"><Settings />Settings</RouterLink>
      </div>
      <RecoveryOffer />
      <SlotRow v-if="latest" :saved="latest" leading />
      <section v-if="others.length + series.length > 0" aria-labelledby="in-progress">
        <h2 id="in-progress" class="label">{{ latest ? 'Also in progress' : 'In progress' }}</h2>
        <ul class="others">
          <li v-for="page in series" :key="page.id">
            <CampaignTile :name="page.name" :facts="standingOf(page)" :to="`/campaign/${page.id}`" />
          </li>
          <li v-for="saved in others" :key="saved.id"><SlotRow :saved /></li>
        </ul>
      </section>
      <section aria-labelledby="new-game">
        <h2 id="new-game" class="label">Start a new game</h2>
        <div class="games" :class="{ low: others.length + series.length > 2 }">
          <GameCard v-for="info in catalog.games" :key="info.id" :info />
        </div>
      </section>
      <nav aria-label="More">
        <RouterLink class="panel" to="/saves">
          <Library /><b class="serif">Saved games</b><span class="dim">Continue, replay or import</span>
        </RouterLink>
        <RouterLink class="panel" to="/campaigns">
          <Medal /><b class="serif">Campaigns</b><span class="dim">A series with one champion</span>
        </RouterLink>
        <RouterLink class="panel" to="/career">
          <Trophy /><b class="serif">Career</b><span class="dim">Wins, medals and rivals</span>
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
section {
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

h1 {
  font-size: clamp(1.8rem, min(9vw, 8vh), 3.75rem);
  letter-spacing: -0.02em;
  line-height: 1.3;
}

.masthead p {
  font-size: var(--text-lg);
}

.others,
.games,
nav {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: 1rem;
}

.others {
  grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
  gap: 0.5rem 1rem;
}

/* The covers give their room to a second row of games in progress. */
.low {
  --cover: 17vh;
}

nav {
  grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
  row-gap: 0.5rem;
  margin-top: -0.4rem;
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
