<script setup lang="ts">
import type { HabitCard } from '../../../src-main/host/messages/debrief.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import GameIcon from '../../ui/GameIcon.vue'
import { counted } from '../../ui/words.ts'

defineProps<{ game: string; habits: HabitCard[] }>()
const catalog = useCatalogStore()
</script>

<template>
  <section>
    <h2 id="habits" class="label">Habits</h2>
    <ul aria-labelledby="habits">
      <li v-for="{ title, icon, cost, count, advice } in habits" :key="title" class="panel">
        <h3><GameIcon :name="icon" :game />{{ title }}</h3>
        <p class="dim">
          <b class="bad">About {{ catalog.score(game, cost) }}</b> over {{ counted(count, 'decision') }}
        </p>
        <p class="dim">{{ advice }}</p>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  gap: 0.85rem;
  margin-top: 0.6rem;
}

li {
  display: grid;
  gap: 0.3rem;
  align-content: start;
  padding: 0.8rem 0.9rem;
}

h3 {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  font-size: 0.95rem;
}

.game-icon {
  color: var(--attention);
}
</style>
