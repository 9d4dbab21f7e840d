<script setup lang="ts">
import type { CareerPage } from '../../../src-main/host/messages/career.ts'
import MedalIcon from '../../ui/MedalIcon.vue'
import { inFigures } from '../../ui/words.ts'
import { winRate } from './words.ts'

defineProps<{ page: CareerPage }>()
</script>

<template>
  <dl class="panel">
    <div>
      <dt class="label">Games</dt>
      <dd class="serif">{{ inFigures(page.games) }}</dd>
    </div>
    <div>
      <dt class="label">Wins</dt>
      <dd class="serif">{{ inFigures(page.wins) }}</dd>
    </div>
    <div>
      <dt class="label">Win rate</dt>
      <dd class="serif">{{ winRate(page) }}</dd>
    </div>
    <div>
      <dt class="label">Medals</dt>
      <dd class="medals serif">
        <span v-for="medal in ['gold', 'silver', 'bronze'] as const" :key="medal">
          <MedalIcon :medal :unlit="page.medals[medal] === 0" />{{ page.medals[medal] }}
          <span class="visually-hidden">{{ medal }}</span>
        </span>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem 2rem;
  padding: 0.9rem 1.1rem;
}

dl > div {
  flex: auto;
}

dd {
  font-size: 1.75rem;
}

.medals,
.medals > span {
  display: flex;
  gap: 0.3rem;
  align-items: center;
}

.medals {
  gap: 1.1rem;
}

.medals svg {
  font-size: 1.2rem;
}
</style>
