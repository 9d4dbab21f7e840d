<script setup lang="ts">
import type { Stakes } from '../../../src-main/engine/prompt.ts'
import PlayerMark from '../../ui/PlayerMark.vue'

defineProps<{ stakes: Stakes }>()
</script>

<template>
  <table>
    <thead>
      <tr class="dim">
        <th v-for="column in stakes.columns" :key="column" scope="col">{{ column }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ seat, name, cells, note } in stakes.rows" :key="seat" :title="note">
        <th scope="row">
          <span class="name"
            ><PlayerMark :seat aria-hidden="true" /><span class="truncate" :title="name">{{
              name
            }}</span></span
          >
        </th>
        <td v-for="(cell, index) in cells" :key="index">{{ cell }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-size: var(--text-sm);
}

th,
td {
  padding: 0.08rem 0 0.08rem 0.7rem;
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}

thead th {
  font-size: var(--text-xs);
}

th:first-child {
  width: 100%;
  max-width: 0;
  padding-left: 0;
  text-align: left;
}

td:first-of-type {
  font-weight: 650;
}

.name {
  display: flex;
  gap: 0.35rem;
  align-items: center;
}
</style>
