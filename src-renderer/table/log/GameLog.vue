<script setup lang="ts">
import { useIntersectionObserver } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { useLogStore } from '../../stores/log.ts'
import { useTableStore } from '../../stores/table.ts'
import SentenceText from '../../ui/SentenceText.vue'

const pageSize = 50

const log = useLogStore()
/** Only this many lines are drawn. It grows as the player scrolls back, and shrinks at their next move. */
const count = ref(pageSize)
const lines = computed(() => log.entries.slice(-count.value))
const box = useTemplateRef<HTMLElement>('box')

useIntersectionObserver(useTemplateRef<HTMLElement>('end'), (sightings) => {
  if (sightings.some(({ isIntersecting }) => isIntersecting)) void showMore()
})

useTableStore().onMove(() => {
  count.value = pageSize
  box.value?.scrollTo({ top: 0 })
})

async function showMore(): Promise<void> {
  const wanted = lines.value.length + pageSize
  await log.reach(wanted)
  if (log.entries.length > lines.value.length) count.value = wanted
}
</script>

<template>
  <section class="log">
    <h2 id="log-title" class="label">Log</h2>
    <div
      ref="box"
      class="lines scroller"
      role="log"
      aria-labelledby="log-title"
      :aria-live="count > pageSize ? 'off' : 'polite'"
      tabindex="0"
    >
      <div class="newest-on-top">
        <p
          v-for="{ id, sentence, weight } in lines"
          :key="id"
          :class="{ 'label heading': weight === 'heading' }"
        >
          <SentenceText :sentence />
        </p>
      </div>
      <p v-if="lines.length === 0">Nothing has happened yet.</p>
      <div ref="end" :key="lines[0]?.id" class="end" />
    </div>
  </section>
</template>

<style scoped>
.log {
  display: flex;
  flex-direction: column;
  gap: 0.35rem;
}

.lines {
  flex: 1 1 0;
  color: var(--dim);
  font-size: var(--text-sm);
  background: none;
}

/* Only to the eye: a screen reader hears the lines in the order in which they happened. */
.newest-on-top {
  display: flex;
  flex-direction: column-reverse;
}

p {
  margin-bottom: 0.35rem;
}

.heading {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  margin-block: 0.25rem 0.6rem;
}

.heading::before,
.heading::after {
  flex: 1;
  border-top: 1px solid var(--line);
  content: '';
}

.end {
  height: 2px;
}
</style>
