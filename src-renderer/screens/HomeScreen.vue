<script setup lang="ts">
import { Settings } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import type { SlotCard } from '../../src-main/host/screens.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import { useHostStore, whenConnected } from '../stores/host.ts'
import GameCard from './home/GameCard.vue'
import SlotRow from './home/SlotRow.vue'

const host = useHostStore()
const catalog = useCatalogStore()
const slots = shallowRef<SlotCard[]>()
const latest = computed(() => slots.value?.[0])
const others = computed(() => slots.value?.slice(1) ?? [])

whenConnected(async () => {
  slots.value = (await host.ask('saves.list', { finished: false, limit: 200 })) ?? []
})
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
      <SlotRow v-if="latest" :saved="latest" leading />
      <section v-if="others.length > 0" aria-labelledby="in-progress">
        <h2 id="in-progress" class="label">Also in progress</h2>
        <ul class="others">
          <li v-for="saved in others" :key="saved.id"><SlotRow :saved /></li>
        </ul>
      </section>
      <section aria-labelledby="new-game">
        <h2 id="new-game" class="label">Start a new game</h2>
        <div class="games"><GameCard v-for="info in catalog.games" :key="info.id" :info /></div>
      </section>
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
.games {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: 1rem;
}

.others {
  gap: 0.5rem 1rem;
  max-height: 9.5rem;
  overflow: auto;
}
</style>
