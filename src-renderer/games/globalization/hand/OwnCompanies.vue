<script setup lang="ts">
import { Factory } from '@lucide/vue'
import type { CompanyCard } from '../../../../src-main/games/globalization/present/board-types.ts'
import PlayingCard from '../../../table/PlayingCard.vue'
import CompanyChip from '../CompanyChip.vue'
import { lookOf } from '../regions.ts'
import StackMark from '../StackMark.vue'
import CardRow from './CardRow.vue'
import type { RowFit } from './fitting.ts'

defineProps<{ companies: CompanyCard[]; fit: RowFit }>()
</script>

<template>
  <CardRow v-if="companies.length > 0" :fit>
    <li v-for="company in companies" :key="company.id" class="dealt" :title="company.name">
      <CompanyChip v-if="fit.rows > 1" :company in-hand />
      <PlayingCard
        v-else
        :title="company.name"
        :icon="company.icon"
        :colour="lookOf(company.region).colour"
        :figure="company.value"
        :target="company.target"
        :entry="company.entry"
      >
        <p class="draws">
          {{ company.draws }}
          <Factory v-if="company.factory" role="img" aria-label="from its factory" />
          <StackMark v-if="company.stack" :stack="company.stack" />
        </p>
        <p>{{ company.costs }}</p>
      </PlayingCard>
    </li>
  </CardRow>
  <p v-else class="dim">None</p>
</template>

<style scoped>
/* The value fills the card's head, so the way to its rule moves down a corner. */
li :deep(.help) {
  inset: auto 0 0 auto;
  justify-items: end;
  padding-right: 0.2rem;
  color: var(--ink);
}

/* A long name gives way to the figures. The card's rule has it in full. */
li :deep(.title) {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

.draws {
  display: flex;
  gap: 0.25rem;
  align-items: center;
}
</style>
