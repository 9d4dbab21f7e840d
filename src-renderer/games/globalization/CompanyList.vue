<script setup lang="ts">
import { computed } from 'vue'
import type { Board } from '../../../src-main/games/globalization/present/board-types.ts'
import CompanyChip from './CompanyChip.vue'

/** `from` numbers the companies, as places in the deck. */
const { board, ids, from } = defineProps<{ board: Board; ids: number[]; from?: number }>()
const companies = computed(() => ids.flatMap((id) => board.companies[id] ?? []))
</script>

<template>
  <p v-if="ids.length === 0" class="dim">None</p>
  <ol v-else class="company-list">
    <li v-for="(company, index) in companies" :key="company.id">
      <span v-if="from !== undefined" class="place dim">{{ from + index }}</span>
      <CompanyChip :company />
    </li>
  </ol>
</template>

<style scoped>
.company-list {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
  grid-auto-rows: 1.75rem;
  gap: 0.25rem 0.35rem;
}

li {
  display: flex;
  gap: 0.3rem;
  align-items: center;
}

.place {
  flex: none;
  width: 1.1rem;
  font-size: var(--text-xs);
  text-align: right;
}
</style>
