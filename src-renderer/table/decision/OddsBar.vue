<script setup lang="ts">
import { computed } from 'vue'
import type { Odds } from '../../../src-main/engine/prompt.ts'
import { percent } from './odds.ts'

const props = defineProps<{ odds: Odds; detailed?: boolean }>()
const possible = computed(() => props.odds.outcomes.filter(({ faces }) => faces > 0))
</script>

<template>
  <div class="odds">
    <div class="bar" aria-hidden="true">
      <span
        v-for="({ faces, tone }, index) in possible"
        :key="index"
        :class="tone"
        :style="{ flexGrow: faces }"
      />
    </div>
    <template v-if="detailed">
      <ul aria-label="Odds">
        <li v-for="({ name, effect, faces, tone }, index) in odds.outcomes" :key="index">
          <b class="chance" :class="tone">{{ percent(faces, odds) }}</b>
          <span
            ><b>{{ name }}</b
            >{{ ' ' }}<span class="dim">{{ effect }}</span></span
          >
        </li>
      </ul>
      <p v-if="odds.note" class="dim">{{ odds.note }}</p>
    </template>
  </div>
</template>

<style scoped>
.odds {
  display: grid;
  gap: 0.3rem;
  font-size: var(--text-sm);
}

.bar {
  display: flex;
  gap: 2px;
}

.bar span {
  height: 0.4rem;
  border-radius: 1rem;
  background: currentColor;
  transition: flex-grow var(--motion);
}

.neutral {
  color: var(--dim);
}

.bar .neutral {
  opacity: 0.75;
}

li {
  display: flex;
  gap: 0.3rem;
}

b {
  font-weight: 650;
}

.chance {
  flex: none;
  min-width: 2.2rem;
}
</style>
