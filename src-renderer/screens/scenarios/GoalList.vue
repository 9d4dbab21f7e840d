<script setup lang="ts">
import { Check, X } from '@lucide/vue'
import type { GoalCard } from '../../../src-main/host/messages/scenarios.ts'
import MedalIcon from '../../ui/MedalIcon.vue'
import { medalNames } from '../../ui/medals.ts'

/** With `figures`, each goal shows what it is judged by, and how that stands. */
const props = defineProps<{ goals: GoalCard[]; figures?: boolean }>()

/** The lesser medal that keeps a goal from counting, though it is met. */
function heldUpBy(index: number): string | undefined {
  const lacking = props.goals.slice(0, index).find(({ met }) => !met)
  return props.goals[index]?.met ? lacking?.medal : undefined
}
</script>

<template>
  <ol class="goals" aria-label="Goals">
    <li v-for="({ medal, text, needs }, place) in goals" :key="medal">
      <MedalIcon class="icon" :medal />
      <span class="dim">{{ medalNames[medal] }}</span>
      <b>{{ text }}</b>
      <template v-if="figures">
        <p v-for="({ label, wanted, now, met }, index) in needs" :key="index" class="need">
          <span class="dim">{{ label }} · {{ wanted }}</span>
          <span v-if="now !== null" class="now" :class="met ? 'good' : 'bad'">
            {{ now }}<component :is="met ? Check : X" role="img" :aria-label="met ? 'met' : 'not met'" />
          </span>
        </p>
        <p v-if="heldUpBy(place)" class="need bad">It counts only with {{ heldUpBy(place) }}.</p>
      </template>
    </li>
  </ol>
</template>

<style scoped>
.goals {
  display: grid;
  gap: 0.45rem;
}

li {
  display: grid;
  grid-template-columns: auto 3.2rem minmax(0, 1fr);
  gap: 0.2rem 0.6rem;
  align-content: start;
  align-items: center;
  padding: 0.6rem 0.75rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-sm);
  background: var(--raised);
  overflow-wrap: anywhere;
}

b {
  text-wrap: pretty;
}

.icon {
  font-size: 1.2rem;
}

.need {
  display: flex;
  grid-column: 2 / -1;
  gap: 0.75rem;
  justify-content: space-between;
  font-size: var(--text-sm);
}

.now {
  display: flex;
  flex: none;
  gap: 0.25rem;
  align-items: center;
  font-weight: 650;
}
</style>
