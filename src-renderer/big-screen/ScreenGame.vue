<script setup lang="ts">
import { computed, onUnmounted } from 'vue'
import type { LobbyPage } from '../../src-main/host/messages/lobby.ts'
import { skinOf } from '../games/index.ts'
import { useLanStore } from '../lan/store.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import { useClockStore } from '../stores/clock.ts'
import { useHostStore, whenConnected } from '../stores/host.ts'
import { useTableStore } from '../stores/table.ts'
import { verdict } from '../table/verdict.ts'
import ScreenNews from './ScreenNews.vue'
import ScreenStandings from './ScreenStandings.vue'
import WayIn from './WayIn.vue'

const { id } = defineProps<{ id: string; lobby: LobbyPage }>()
const catalog = useCatalogStore()
const clock = useClockStore()
const host = useHostStore()
const lan = useLanStore()
const table = useTableStore()
const { update } = table

const stage = computed(() => {
  const { round, phases, phase } = update.progress
  return [round, phases[phase ?? -1]?.name].filter(Boolean).join(' · ')
})
const caption = computed(() => !update.result && catalog.game(update.game)?.publicScore)
const notice = computed(() => {
  if (update.result) return verdict(update)
  if (update.trouble) return 'Play is held up'
  return clock.card?.paused ? 'The clock is paused' : update.progress.notice
})

whenConnected(async () => {
  host.complaint = await table.open(id)
})
// The next game's screen may have sat down already.
onUnmounted(() => !lan.lobby?.slot && table.leave())
</script>

<template>
  <main v-if="table.openId === id" :class="{ over: update.result }">
    <header>
      <h1 class="serif">{{ catalog.game(update.game)?.name }}</h1>
      <p class="dim">{{ stage }}</p>
      <p class="notice serif truncate" role="status">{{ notice }}</p>
    </header>
    <div class="map" inert><component :is="skinOf(update.game)?.Map" :board="update.board" /></div>
    <ScreenNews class="news" :lobby />
    <div class="side">
      <ScreenStandings />
      <p v-if="caption" class="caption dim">{{ caption }}</p>
      <WayIn v-if="lan.wayIn" class="way" :way="lan.wayIn" />
    </div>
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template: 'head head' 3.2rem 'map side' minmax(0, 1fr) 'news side' 9.5rem / minmax(0, 1fr) 18rem;
  height: 100%;
  font-size: 1rem;
  cursor: none;
}

header {
  display: flex;
  grid-area: head;
  gap: 1.2rem;
  align-items: center;
  padding-inline: 1.2rem;
  border-bottom: 1px solid var(--line);
  font-size: 1.3rem;
  white-space: nowrap;
}

h1,
.notice {
  font-size: 1.7rem;
}

.notice {
  margin-left: auto;
  color: var(--attention);
}

.over .notice {
  font-size: 2.2rem;
}

.map {
  position: relative;
  display: grid;
  grid-area: map;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.news {
  grid-area: news;
}

.side {
  display: flex;
  grid-area: side;
  flex-direction: column;
  padding: 0.7rem 0.9rem 0.9rem;
  border-left: 1px solid var(--line);
  background: var(--panel);
}

.caption {
  margin-top: 0.4rem;
  font-size: 0.9rem;
  text-align: center;
}

.way {
  margin-top: auto;
  font-size: 0.85rem;
}
</style>
