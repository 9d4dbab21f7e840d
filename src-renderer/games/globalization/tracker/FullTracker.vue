<script setup lang="ts">
import { computed } from 'vue'
import type {
  Board,
  TrackerRow,
  TrackerStep,
} from '../../../../src-main/games/globalization/present/board-types.ts'
import { groupsOf } from '../../../ui/groups.ts'
import CompanyList from '../CompanyList.vue'
import TrackerLine from './TrackerLine.vue'

const { rows } = defineProps<{ board: Board; rows: TrackerRow[] }>()
const groups = computed(() => groupsOf(rows, ({ group }) => group))

function advice({ scores }: TrackerRow, { amount, needs, companies }: TrackerStep): string {
  const lead = scores
    ? `The next step is worth ${amount}, and ${needs}`
    : needs.charAt(0).toUpperCase() + needs.slice(1)
  return companies.length > 1 ? `${lead}. Any one of these would do:` : `${lead}.`
}
</script>

<template>
  <p class="dim">
    Your own companies count, and so does every public one. Industry combinations are regrouped for you, so a
    company can complete one by freeing another. An initial marks a company that a rival owns.
  </p>
  <div class="groups">
    <section v-for="[group, members] in groups" :key="group">
      <h3 class="label">{{ group }}</h3>
      <ul>
        <li v-for="row in members" :key="row.key">
          <TrackerLine :row />
          <div class="advice">
            <p v-if="row.bonus" class="good">{{ row.bonus }}</p>
            <template v-if="row.next">
              <p class="dim">{{ advice(row, row.next) }}</p>
              <CompanyList v-if="row.next.companies.length > 0" :board :ids="row.next.companies" />
            </template>
          </div>
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.groups {
  columns: 24rem;
  column-gap: 2rem;
}

section {
  padding-top: 0.9rem;
  break-inside: avoid;
}

h3 {
  padding-bottom: 0.3rem;
}

li {
  padding-block: 0.25rem 0.35rem;
  border-top: 1px solid var(--line);
}

.advice {
  display: grid;
  gap: 0.25rem;
  padding-left: 1.3rem;
  font-size: var(--text-xs);
}

/* There are dozens of these chips, so they are dark and no wider than their names. */
.advice .company-list {
  --paper: var(--raised);
  --ink: var(--text);

  display: flex;
  flex-wrap: wrap;
}
</style>
