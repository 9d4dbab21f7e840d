<script setup lang="ts">
import type { ScenarioStanding } from '../../../src-main/host/messages/scenarios.ts'
import MedalIcon from '../../ui/MedalIcon.vue'
import { medalsUpTo } from '../../ui/medals.ts'
import ChallengeCode from './ChallengeCode.vue'
import GoalList from './GoalList.vue'

defineProps<{ scenario: ScenarioStanding }>()
</script>

<template>
  <section class="result panel" :class="{ won: scenario.medal }" aria-label="Medals">
    <p class="medals">
      <MedalIcon v-for="{ medal, won } in medalsUpTo(scenario.medal)" :key="medal" :medal :unlit="!won" />
    </p>
    <GoalList class="goals" :goals="scenario.goals" figures />
    <ChallengeCode v-if="scenario.code" class="note" :code="scenario.code" />
    <p v-if="scenario.forfeit" class="note bad">{{ scenario.forfeit }}</p>
  </section>
</template>

<style scoped>
.result {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem 1rem;
  align-items: center;
  justify-content: center;
  padding: 0.8rem 1rem;
}

.won {
  border-color: var(--attention);
}

.medals {
  display: flex;
  font-size: 2.5rem;
}

.result > .goals {
  flex: 1 1 30rem;
  grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
}

.note {
  flex-basis: 100%;
}
</style>
