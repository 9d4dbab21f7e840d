<script setup lang="ts">
import { computed } from 'vue'
import type { TraitGauge } from '../../../src-main/games/global-resolution/present/board-types.ts'
import { useRulesStore } from '../../stores/rules.ts'
import { useTargets } from '../../table/targets.ts'
import AnimatedNumber from '../../ui/AnimatedNumber.vue'
import GameIcon from '../../ui/GameIcon.vue'
import ShareBar from '../../ui/ShareBar.vue'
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
      <AnimatedNumber :value="trait.value" />
      <span v-if="trait.mark" class="mark" :class="trait.mark" />
    </span>
    <ShareBar class="track" :share="trait.share" />
  </button>
</template>

<style scoped>
.trait {
  padding: 0.15rem 0.18rem 0.25rem;
  border: 1px solid transparent;
  border-radius: 0.375rem;
  cursor: help;
}

.lowest {
  border-color: rgb(255 255 255 / 22%);
  background: rgb(255 255 255 / 10%);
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
  font-size: clamp(0.72rem, 7cqw, var(--text-md));
  font-weight: 700;
}

.game-icon {
  color: var(--hue);
  font-size: 0.8em;
}

.mark {
  flex: none;
  align-self: start;
  width: 0.35rem;
  height: 0.3rem;
  margin: 0.2rem 0 0 -0.08rem;
}

.high {
  background: var(--text);
  clip-path: polygon(50% 0, 100% 100%, 0 100%);
}

.low {
  background: var(--bad);
  clip-path: polygon(0 0, 100% 0, 50% 100%);
}

.track {
  height: 0.1875rem;
  background: rgb(255 255 255 / 14%);
  color: var(--hue);
}
</style>
