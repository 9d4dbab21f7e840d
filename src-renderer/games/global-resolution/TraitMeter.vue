<script setup lang="ts">
import { computed } from 'vue'
import type { TraitGauge } from '../../../src-main/games/global-resolution/present/board-types.ts'
import { useRulesStore } from '../../stores/rules.ts'
import { useTargets } from '../../table/targets.ts'
import AnimatedNumber from '../../ui/AnimatedNumber.vue'
import GameIcon from '../../ui/GameIcon.vue'
import { traitHues } from './trait-hues.ts'

const { trait } = defineProps<{ trait: TraitGauge }>()

const rules = useRulesStore()
const targets = useTargets()
const state = computed(() => (trait.target ? targets.state(trait.target) : null))

const description = computed(() =>
  [`${trait.name} ${trait.value}`, trait.mark, trait.lowest && 'lowest trait'].filter(Boolean).join(', '),
)

function activate(): void {
  if (trait.target && state.value) targets.pick(trait.target)
  else rules.open(trait.entry)
}
</script>

<template>
  <button
    type="button"
    class="trait"
    :class="[state, { lowest: trait.lowest }]"
    :style="{ '--hue': traitHues[trait.id] }"
    :title="description"
    :aria-label="description"
    :aria-pressed="state ? state === 'chosen' : undefined"
    @click="activate"
  >
    <span class="reading">
      <GameIcon :name="trait.id" />
      <AnimatedNumber class="figure" :value="trait.value" />
      <!-- Most traits are High for most of a game, so only Low is marked. -->
      <span v-if="trait.mark === 'low'" class="mark" />
    </span>
  </button>
</template>

<style scoped>
.trait {
  min-width: var(--target);
  min-height: var(--target);
  padding: 0 0.08rem;
  border: 1px solid transparent;
  border-radius: 0.375rem;
  cursor: help;
}

.lowest .figure {
  font-weight: 800;
  text-decoration: underline;
  text-underline-offset: 0.2em;
}

.open,
.chosen {
  cursor: pointer;
}

.open:hover,
.chosen {
  border-color: var(--attention);
}

.reading {
  position: relative;
  display: flex;
  gap: 0.12rem;
  align-items: center;
  justify-content: center;
  font-size: clamp(0.66rem, 7.6cqw, var(--text-md));
  font-weight: 500;
}

.game-icon {
  color: var(--hue);
  font-size: 0.8em;
}

.mark {
  position: absolute;
  top: -0.2rem;
  right: -0.1rem;
  width: 0.35rem;
  height: 0.3rem;
  background: var(--bad);
  clip-path: polygon(0 0, 100% 0, 50% 100%);
}

@container nation (width < 7rem) {
  .game-icon {
    display: none;
  }

  .reading {
    color: var(--hue);
  }
}
</style>
