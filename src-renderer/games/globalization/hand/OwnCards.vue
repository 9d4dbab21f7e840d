<script setup lang="ts">
import { CircleCheck } from '@lucide/vue'
import { computed } from 'vue'
import type { Stack } from '../../../../src-main/games/globalization/present/board-types.ts'
import PlayingCard from '../../../table/PlayingCard.vue'
import CapitalStack from '../CapitalStack.vue'
import CardChip from '../CardChip.vue'
import CardRow from './CardRow.vue'
import type { RowFit } from './fitting.ts'

const { hand } = defineProps<{ hand: Stack[]; fit: RowFit }>()
const capital = computed(() => hand.filter((stack) => stack.capital))
const others = computed(() => hand.filter((stack) => !stack.capital))
</script>

<template>
  <p v-if="hand.length === 0" class="dim">No cards</p>
  <div v-else class="own-cards">
    <ul v-if="capital.length > 0" class="cash">
      <li v-for="stack in capital" :key="stack.name"><CapitalStack :stack /></li>
    </ul>
    <CardRow v-if="others.length > 0" :fit>
      <li v-for="{ name, icon, entry, target, count, text, matched } in others" :key="target" class="dealt">
        <CardChip v-if="fit.rows > 1" :name :icon :entry :target :hint="`${name} · ${text}`">
          <CircleCheck v-if="matched" role="img" aria-label="scoring" />
          <template v-if="count > 1">×{{ count }}</template>
        </CardChip>
        <PlayingCard v-else :title="count > 1 ? `${name} × ${count}` : name" :icon :entry :target>
          <p :class="{ scoring: matched }"><CircleCheck v-if="matched" aria-hidden="true" /> {{ text }}</p>
        </PlayingCard>
      </li>
    </CardRow>
  </div>
</template>

<style scoped>
.own-cards {
  display: flex;
  gap: 0.45rem;
}

.scoring {
  color: #176347;
  font-weight: 700;
}

.scoring .lucide {
  vertical-align: -0.15em;
}

.cash {
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  grid-template-rows: repeat(3, minmax(0, 1fr));
  gap: 0.25rem;
  width: 5.55rem;
}

@container hand (width < 36rem) {
  .own-cards {
    flex-direction: column;
  }

  .cash {
    grid-auto-rows: max(2rem, var(--target));
    grid-template: none / repeat(auto-fill, minmax(5.2rem, 1fr));
    width: auto;
  }
}
</style>
