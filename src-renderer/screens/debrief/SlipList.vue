<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import type { Debrief, Slip } from '../../../src-main/host/messages/debrief.ts'
import { useCatalogStore } from '../../stores/catalog.ts'

defineProps<{ debrief: Debrief; slips: Slip[] }>()
const catalog = useCatalogStore()
</script>

<template>
  <section>
    <h2 id="costliest" class="label">Costliest decisions</h2>
    <ol aria-labelledby="costliest">
      <li v-for="slip in slips" :key="slip.frame" class="panel">
        <p class="when dim">{{ catalog.game(debrief.game)?.roundNoun }} {{ slip.round }}</p>
        <h3 :id="`slip-${slip.frame}`" class="serif">{{ slip.title }}</h3>
        <p class="move">{{ slip.order ? 'Your standing order' : 'You' }}: {{ slip.chosen }}.</p>
        <p class="move dim">Hard: {{ slip.better }}.</p>
        <p class="cost bad">
          <b v-if="slip.cost > 0">{{ catalog.score(debrief.game, -slip.cost) }}</b>
          <small v-if="slip.chanceCost">−{{ Math.round(100 * slip.chanceCost) }}% to win</small>
        </p>
        <RouterLink
          class="button"
          :to="`/review/${debrief.id}/again?frame=${slip.frame}`"
          :aria-describedby="`slip-${slip.frame}`"
          ><RotateCcw />Try it again</RouterLink
        >
      </li>
    </ol>
  </section>
</template>

<style scoped>
ol {
  display: grid;
  gap: 0.7rem;
  margin-top: 0.6rem;
}

li {
  display: grid;
  grid-template-columns: 4.2rem minmax(0, 2fr) minmax(0, 3fr) minmax(0, 4fr) 5.5rem auto;
  gap: 0.3rem 0.8rem;
  align-items: center;
  padding: 0.4rem 0.5rem 0.4rem 0.9rem;
  background: var(--raised);
  overflow-wrap: anywhere;
}

h3 {
  font-size: var(--text-lg);
}

.button {
  border: 1px solid var(--line);
}

.cost {
  display: grid;
  text-align: right;
}

small {
  font-size: var(--text-sm);
}

@media (width < 60rem) {
  li {
    grid-template-columns: auto minmax(0, 1fr) auto;
    padding: 0.7rem 0.9rem;
  }

  .move,
  .button {
    grid-column: 1 / -1;
  }

  .cost {
    grid-area: 1 / 3;
  }

  .button {
    justify-self: start;
  }
}
</style>
