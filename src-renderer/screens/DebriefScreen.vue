<script setup lang="ts">
import { BadgeCheck, History, House, RotateCcw, Trophy } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import { useCatalogStore } from '../stores/catalog.ts'
import { useHostStore } from '../stores/host.ts'
import { singly } from '../ui/singly.ts'
import { useDebrief } from './debrief/debriefing.ts'
import HabitList from './debrief/HabitList.vue'
import MarginSplit from './debrief/MarginSplit.vue'
import SlipList from './debrief/SlipList.vue'
import WinChart from './debrief/WinChart.vue'
import { countIn } from './query.ts'
import CannotOpen from './saves/CannotOpen.vue'

const props = defineProps<{ id: string }>()
const route = useRoute()
const router = useRouter()
const catalog = useCatalogStore()
const host = useHostStore()
const { debrief, failure, start } = useDebrief(
  () => props.id,
  () => countIn(route, 'seat'),
)

const heading = useTemplateRef<HTMLElement>('heading')
onMounted(() => heading.value?.focus())

const seat = computed({
  get: () => debrief.value?.seat ?? 0,
  set: (next) => void router.replace({ query: { seat: next } }),
})
const decisions = computed(() => debrief.value?.decisions)
const replayAt = (frame: number) => `/replay/${props.id}?frame=${frame}&seat=${seat.value}`

const rematch = singly(async () => {
  if ((await host.ask('table.open', { id: props.id })) === undefined) return
  const next = await host.ask('table.rematch', {})
  await (next ? router.push(`/table/${next.id}`) : host.request('table.leave', {}))
})
</script>

<template>
  <CannotOpen v-if="failure" :id :reason="failure" @repaired="start" />
  <div v-else>
    <header>
      <p class="name serif">Debrief</p>
      <label v-if="debrief" class="whose">
        <span class="dim">{{ debrief.scenario ?? catalog.game(debrief.game)?.name }}, as</span>
        <select v-model="seat" class="input" aria-label="Whose debrief">
          <option v-for="({ name }, index) in debrief.seats" :key="index" :value="index">{{ name }}</option>
        </select>
      </label>
      <nav aria-label="This game">
        <RouterLink class="button" :to="`/table/${id}/result`"><Trophy />Result</RouterLink>
        <RouterLink class="button" :to="replayAt(0)"><History />Replay</RouterLink>
        <button class="button" @click="rematch">
          <RotateCcw />{{ debrief?.scenario ? 'Play again' : 'Rematch' }}
        </button>
        <RouterLink class="button" to="/"><House />Home</RouterLink>
      </nav>
    </header>
    <main>
      <div aria-live="polite">
        <h1 ref="heading" class="serif" tabindex="-1">{{ debrief?.headline ?? 'Opening the game…' }}</h1>
        <p v-if="debrief?.trouble" class="summary bad">
          {{ debrief.trouble }} <button class="button" @click="start">Try again</button>
        </p>
        <p v-else-if="debrief" class="summary dim">
          {{ debrief.summary ?? 'Hard is going through the game…' }}
        </p>
      </div>
      <template v-if="debrief">
        <div class="figures">
          <MarginSplit :debrief />
          <WinChart :debrief :link="replayAt" />
        </div>
        <template v-if="decisions">
          <ul v-if="decisions.praise.length > 0" class="praise panel" aria-label="Well played">
            <li v-for="line in decisions.praise" :key="line"><BadgeCheck class="good" />{{ line }}</li>
          </ul>
          <HabitList v-if="decisions.habits.length > 0" :game="debrief.game" :habits="decisions.habits" />
          <SlipList v-if="decisions.costliest.length > 0" :debrief :slips="decisions.costliest" />
          <p v-else-if="decisions.judged > 0 && decisions.praise.length === 0" class="dim">
            No single decision stands out as costly.
          </p>
        </template>
      </template>
    </main>
  </div>
</template>

<style scoped>
header,
nav,
.whose {
  display: flex;
  gap: 0.5rem;
  align-items: center;
}

header {
  flex-wrap: wrap;
  column-gap: 1.1rem;
  padding: 0.45rem 1rem;
  border-bottom: 1px solid var(--line);
}

.name {
  font-size: 1.3rem;
}

select {
  width: auto;
  max-width: 9rem;
}

nav {
  flex-wrap: wrap;
  margin-left: auto;
}

main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.85rem;
  max-width: 96rem;
  margin-inline: auto;
  padding: 1.4rem clamp(0.75rem, 2vw, 1.75rem);
}

h1 {
  outline: 0;
  font-size: clamp(1.4rem, 2.3vw, 2rem);
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.summary {
  margin-top: 0.15rem;
  font-size: var(--text-lg);
}

.figures {
  display: grid;
  grid-template-columns: minmax(0, 11fr) minmax(0, 20fr);
  gap: 0.85rem;
}

.praise {
  display: grid;
  gap: 0.4rem;
  padding: 0.8rem 1rem;
}

.praise li {
  display: flex;
  gap: 0.5rem;
  align-items: center;
}

@media (width < 60rem) {
  .figures {
    grid-template-columns: minmax(0, 1fr);
  }
}

@media (width < 40rem) {
  nav {
    flex: 1 0 100%;
    gap: 0.3rem;
  }

  nav .button {
    flex: auto;
    padding-inline: 0.4rem;
  }
}
</style>
