<script setup lang="ts">
import type { BookLine } from '../../../src-main/games/globalization/present/board-types.ts'
import AnimatedNumber from '../../ui/AnimatedNumber.vue'
import RuleLink from '../../ui/RuleLink.vue'

defineProps<{ lines: BookLine[] }>()

/** The numbers in a value stand apart from its words, so that they can move. */
function partsOf(value: string): (string | number)[] {
  return value.split(/(\d[\d,]*\d|\d)/).map((part) => (/^\d{1,3}$/.test(part) ? Number(part) : part))
}
</script>

<template>
  <dl class="book-lines">
    <div v-for="({ label, value, tone, entry }, line) in lines" :key="line">
      <dt class="dim">
        <RuleLink :entry>{{ label }}</RuleLink>
      </dt>
      <dd :class="tone">
        <template v-for="(part, index) in partsOf(value)" :key="index">
          <AnimatedNumber v-if="typeof part === 'number'" class="number" :value="part" />
          <template v-else>{{ part }}</template>
        </template>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
.book-lines {
  display: grid;
  grid-auto-rows: minmax(1.5rem, max-content);
  align-content: start;
  align-items: center;
  font-size: var(--text-sm);
}

div {
  display: flex;
  gap: 0.6rem;
  align-items: baseline;
  justify-content: space-between;
}

dd {
  white-space: nowrap;
}

/* A rising debt is no good news, so these figures keep the tone that they are given. */
dd .number {
  color: inherit;
}
</style>
