<script setup lang="ts">
import { History } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { CostlyDecision } from '../../../src-main/host/messages/replay.ts'

const { decision } = defineProps<{ decision: CostlyDecision; rank: number; link: string }>()
const cost = computed(() => (decision.cost < 0.01 ? 'Under 1%' : `−${Math.round(100 * decision.cost)}%`))
</script>

<template>
  <li class="panel">
    <div class="head">
      <span class="rank" aria-hidden="true">{{ rank }}</span>
      <div>
        <p class="label">{{ decision.round }}</p>
        <h3 :id="`costly-${rank}`" class="serif">{{ decision.title }}</h3>
      </div>
      <p class="cost">
        <b class="serif bad">{{ cost }}</b><span class="dim">win chance</span>
      </p>
    </div>
    <dl>
      <dt class="dim">Played</dt>
      <dd>{{ decision.chosen }}</dd>
      <dt class="dim">Hard’s choice</dt>
      <dd class="good">
        <b>{{ decision.better }}</b>
      </dd>
    </dl>
    <p class="dim">{{ decision.reason }}</p>
    <RouterLink class="button" :to="link" :aria-describedby="`costly-${rank}`"
      ><History />See it in the replay</RouterLink
    >
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-rows: auto auto 1fr auto;
  gap: 0.6rem;
  padding: 0.8rem 1rem;
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}

.head {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0.6rem;
  align-items: center;
  padding-bottom: 0.6rem;
  border-bottom: 1px solid var(--line);
}

.rank {
  display: grid;
  place-items: center;
  width: 1.6rem;
  height: 1.6rem;
  border-radius: 50%;
  background: var(--attention);
  color: var(--ink);
  font-weight: 700;
}

h3,
.cost b {
  font-size: 1.1rem;
  line-height: 1.2;
}

.cost {
  display: grid;
  font-size: var(--text-xs);
  text-align: right;
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.25rem 0.75rem;
}

dt {
  white-space: nowrap;
}
</style>
