<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { ProgressIndicator, ProgressRoot } from 'reka-ui'
import { computed } from 'vue'
import type { Debrief } from '../../../src-main/host/messages/debrief.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import { inFigures } from '../../ui/words.ts'

const { debrief } = defineProps<{ debrief: Debrief }>()
const catalog = useCatalogStore()

const size = (amount: number) => catalog.score(debrief.game, Math.abs(amount))
const title = computed(() => {
  const { margin } = debrief
  return margin === 0
    ? 'How it came out level'
    : `Where the ${size(margin)} ${margin < 0 ? 'went' : 'came from'}`
})
const percent = computed(() => Math.round(100 * debrief.progress))
const largest = computed(() =>
  Math.max(1, ...(debrief.split?.parts ?? []).map(({ amount }) => Math.abs(amount))),
)
const toneOf = (kind: string, amount: number) =>
  kind === 'remainder' || amount === 0 ? 'dim' : amount < 0 ? 'bad' : 'good'
</script>

<template>
  <section class="panel" aria-labelledby="split">
    <h2 id="split" class="label">{{ title }}</h2>
    <ul v-if="debrief.split" class="parts" aria-labelledby="split">
      <li v-for="{ kind, label, note, amount } in debrief.split.parts" :key="kind">
        <p>
          <b>{{ label }}</b> <span class="note dim">{{ note }}</span>
        </p>
        <span class="track" :class="toneOf(kind, amount)">
          <span
            class="bar"
            :class="{ against: amount < 0 }"
            :style="{ width: `${(50 * Math.abs(amount)) / largest}%` }"
          />
        </span>
        <b class="amount" :class="toneOf(kind, amount)">{{ amount > 0 ? '+' : '' }}{{ inFigures(amount) }}</b>
      </li>
    </ul>
    <div v-else class="working">
      <ProgressRoot
        v-if="!debrief.trouble"
        class="progress"
        :model-value="percent"
        :get-value-label="() => 'Debrief'"
      >
        <ProgressIndicator class="done" :style="{ width: `${percent}%` }" />
      </ProgressRoot>
    </div>
    <p v-if="debrief.split?.leftOver" class="note dim">
      The last {{ size(debrief.split.leftOver) }} is unexplained.
    </p>
    <ul v-if="debrief.dice.length > 0" class="dice dim" aria-label="Your dice against the odds">
      <li v-for="line in debrief.dice" :key="line"><Dices />{{ line }}</li>
    </ul>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  gap: 0.4rem;
  padding: 0.9rem 1rem;
  overflow-wrap: anywhere;
}

.parts,
.working {
  display: grid;
  flex: 1 0 12rem;
}

.parts li {
  display: grid;
  grid-template-columns: minmax(0, 6fr) minmax(0, 5fr) 3.6rem;
  gap: 0.5rem;
  align-items: center;
  min-height: 2.6rem;
}

.parts p {
  padding-block: 0.15rem;
}

.note {
  display: block;
  font-size: var(--text-sm);
}

.track {
  display: grid;
  align-items: center;
  height: 100%;
  background: linear-gradient(var(--line), var(--line)) center / 1px 100% no-repeat;
}

.bar {
  height: 1.4rem;
  margin-left: 50%;
  border-radius: 0.25rem;
  background: currentColor;
}

.against {
  transform: translateX(-100%);
}

.amount {
  font-size: var(--text-lg);
  text-align: right;
  white-space: nowrap;
}

.working {
  align-items: center;
}

.progress {
  overflow: hidden;
  border-radius: 1rem;
  background: var(--line);
}

.done {
  height: 0.5rem;
  background: var(--attention);
  transition: width var(--motion);
}

.dice {
  display: grid;
  gap: 0.25rem;
  padding-top: 0.55rem;
  border-top: 1px solid var(--line);
  font-size: var(--text-sm);
}

.dice li {
  display: flex;
  gap: 0.5rem;
}

.dice svg {
  margin-top: 0.1em;
}
</style>
