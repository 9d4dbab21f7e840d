<script setup lang="ts">
import { Check, Info } from '@lucide/vue'
import { computed } from 'vue'
import type { GoalCard, ScenarioStanding } from '../../src-main/host/messages/scenarios.ts'
import BriefingText from '../screens/scenarios/BriefingText.vue'
import ChallengeCode from '../screens/scenarios/ChallengeCode.vue'
import GoalList from '../screens/scenarios/GoalList.vue'
import AppDialog from '../ui/AppDialog.vue'
import MedalIcon from '../ui/MedalIcon.vue'
import { medalNames } from '../ui/medals.ts'

const props = defineProps<{ scenario: ScenarioStanding }>()

/** Where a goal has several needs, a bare number is named. */
function lackOf({ needs }: GoalCard): string {
  return needs
    .flatMap(({ label, met, now }) => {
      if (met || now === null) return []
      return needs.length > 1 && /^\d+$/.test(now) ? `${label.toLowerCase()} ${now}` : now
    })
    .join(', ')
}

/**
 * Each shows the figures that fall short, and a tick only once the lesser goals are met too.
 * Where only one fits, it is the first that is not met.
 */
const goals = computed(() => {
  const { goals } = props.scenario
  const next = goals.find(({ met }) => !met) ?? goals.at(-1)
  return goals.map((goal, index) => ({
    ...goal,
    met: goals.slice(0, index + 1).every(({ met }) => met),
    isNext: goal === next,
    lack: lackOf(goal),
  }))
})
</script>

<template>
  <AppDialog :title="scenario.name">
    <template #trigger>
      <button class="strip">
        <span class="label" :class="{ bad: scenario.forfeit }">{{
          scenario.forfeit ? 'No medal' : 'Goals'
        }}</span>
        <span
          v-for="{ medal, text, met, lack, isNext } in goals"
          :key="medal"
          class="goal"
          :class="{ isNext }"
        >
          <MedalIcon :medal :unlit="scenario.forfeit !== null" />
          <span class="visually-hidden">{{ medalNames[medal] }}:</span>
          <span class="truncate">{{ text }}</span>
          <Check v-if="met" class="good" role="img" aria-label="met for now" />
          <b v-else-if="lack">now {{ lack }}</b>
        </span>
        <Info class="dim" />
      </button>
    </template>
    <div class="detail">
      <BriefingText>{{ scenario.briefing }}</BriefingText>
      <GoalList :goals="scenario.goals" figures />
      <p :class="scenario.forfeit ? 'bad' : 'dim'">
        {{
          scenario.forfeit ??
          'Goals are judged when the game ends. Silver needs bronze too, and gold needs both.'
        }}
      </p>
      <ChallengeCode v-if="scenario.code" :code="scenario.code" />
    </div>
  </AppDialog>
</template>

<style scoped>
.strip,
.goal {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  min-width: 0;
}

.strip {
  gap: 1.5rem;
  padding: 0.3rem 1rem;
  border-bottom: 1px solid var(--line);
  background: var(--sea);
  font-size: var(--text-sm);
  white-space: nowrap;
  outline-offset: -2px;
}

.strip:hover {
  background: var(--panel);
}

.strip > :last-child {
  margin-left: auto;
}

b {
  color: var(--attention);
  font-weight: 500;
}

.detail {
  display: grid;
  gap: 0.8rem;
}

@container table (width < 68rem) {
  .strip {
    gap: 0.6rem;
    padding-inline: 0.75rem;
  }

  .goal:not(.isNext) {
    flex: none;
    gap: 0;
  }

  .goal:not(.isNext) :is(.truncate, b) {
    display: none;
  }
}

@container table (width < 30rem) {
  .strip {
    font-size: var(--text-xs);
  }

  .label:not(.bad),
  .goal:not(.isNext) {
    display: none;
  }
}
</style>
