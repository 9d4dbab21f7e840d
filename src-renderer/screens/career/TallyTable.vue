<script setup lang="ts">
import type { Tally } from '../../../src-main/host/messages/career.ts'
import ShareBar from '../../ui/ShareBar.vue'
import { winRate } from './words.ts'

defineProps<{ heading: string; rows: (Tally & { name: string; colour?: string | undefined })[] }>()
</script>

<template>
  <table>
    <thead>
      <tr class="label">
        <th scope="col">{{ heading }}</th>
        <th scope="col">Games</th>
        <th scope="col">Wins</th>
        <th scope="col">Win rate</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.name">
        <th scope="row">{{ row.name }}</th>
        <td>{{ row.games }}</td>
        <td>{{ row.wins }}</td>
        <td>
          <span class="rate">
            <ShareBar :share="row.wins / row.games" :style="{ color: row.colour ?? 'var(--dim)' }" />
            {{ winRate(row) }}
          </span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}

th,
td {
  padding-block: 0.2rem;
  font-weight: inherit;
  text-align: right;
}

th:first-child {
  width: 36%;
  text-align: left;
}

th:last-child {
  width: 33%;
}

.rate {
  display: grid;
  grid-template-columns: 1fr 3rem;
  align-items: center;
  padding-left: 1rem;
}

.share-bar {
  height: 0.35rem;
  background: var(--sea);
}
</style>
