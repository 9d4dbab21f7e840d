<script setup lang="ts">
import { onKeyStroke, useEventListener } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'
import { useResultsStore } from '../../stores/results.ts'
import GameIcon from '../../ui/GameIcon.vue'
import SentenceText from '../../ui/SentenceText.vue'
import { runTogether } from './told.ts'

const results = useResultsStore()
const list = useTemplateRef<HTMLElement>('list')

useEventListener(list, 'pointerdown', results.skip)
onKeyStroke('Escape', results.skip)
watch(
  () => results.shown.length,
  () => requestAnimationFrame(() => list.value?.scrollTo({ top: list.value.scrollHeight })),
)
</script>

<template>
  <section
    v-if="results.shown.length > 0"
    ref="list"
    class="sheet-results scroller panel"
    aria-label="How the dice fell"
    tabindex="0"
  >
    <h3 class="label">How the dice fell</h3>
    <div v-for="{ icon, lines } in results.shown" :key="lines[0]?.id" class="result dealt">
      <GameIcon :name="icon" tile />
      <p class="dim">
        <template v-for="(sentence, index) in runTogether(lines.map((line) => line.sentence))" :key="index">
          <SentenceText :sentence />{{ ' ' }}
        </template>
      </p>
    </div>
  </section>
</template>

<style scoped>
.sheet-results {
  display: grid;
  flex: 0 1 auto;
  gap: 0.35rem;
  min-height: 4rem;
  max-height: 27dvh;
  padding: 0.45rem 0.7rem;
  font-size: var(--text-sm);
}

.result {
  display: flex;
  gap: 0.5rem;
  align-items: start;
}

p {
  align-self: center;
  line-height: 1.5;
}

.result :deep(.die) {
  line-height: 1.3;
  animation: tumble calc(2 * var(--motion)) ease-out;
}

@keyframes tumble {
  from {
    rotate: -400deg;
    scale: 0.4;
  }
}
</style>
