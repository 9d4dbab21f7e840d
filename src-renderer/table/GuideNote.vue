<script setup lang="ts">
import { GraduationCap } from '@lucide/vue'
import { useGuideStore } from '../stores/guide.ts'
import { focusPrimary } from './decision/primary.ts'

const guide = useGuideStore()

/** The button goes with the note, so focus moves on to the decision. */
async function leave(): Promise<void> {
  await guide.end()
  focusPrimary()
}
</script>

<template>
  <section v-if="guide.tip" class="guide" :class="{ waiting: guide.isWaiting }" aria-label="Guide">
    <h2 class="serif">{{ guide.tip.title }}</h2>
    <p class="label"><GraduationCap />Guide · {{ guide.tip.step }} of {{ guide.tip.steps }}</p>
    <button class="leave" :class="{ last: guide.isLast }" @click="leave">
      {{ guide.isLast ? 'Finish the guide' : 'Leave the guide' }}
    </button>
    <p class="text" role="status">{{ guide.tip.text }}</p>
  </section>
</template>

<style scoped>
.guide {
  display: grid;
  grid-template:
    'title label leave' auto
    'text text text' auto
    / 1fr auto auto;
  gap: 0 1rem;
  align-items: center;
  padding: 0.35rem 0.9rem 0.45rem;
  border-radius: var(--radius);
  background: var(--paper);
  box-shadow: var(--shadow);
  color: var(--ink);
}

h2 {
  grid-area: title;
  font-size: 1.15rem;
}

.label {
  display: flex;
  grid-area: label;
  gap: 0.4rem;
  align-items: center;
  color: inherit;
}

.leave {
  grid-area: leave;
  min-height: var(--target);
  font-size: var(--text-sm);
  text-decoration: underline;
}

.leave.last {
  padding-inline: 0.6rem;
  border-radius: var(--radius);
  background: var(--ink);
  color: var(--paper);
  font-weight: 600;
  text-decoration: none;
}

.leave:focus-visible {
  outline-color: var(--ink);
}

/* Most tips take two lines, so the board keeps its size from one to the next. */
.text {
  grid-area: text;
  min-height: 2lh;
}

.waiting :is(h2, .text) {
  opacity: 0.7;
}

@container table (width < 60rem) or (height < 41rem) {
  .guide {
    grid-template:
      'label leave' auto
      'title title' auto
      'text text' auto
      / 1fr auto;
  }
}
</style>
