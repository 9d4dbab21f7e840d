<script setup lang="ts">
import type { Entry } from '../../../src-main/engine/reference.ts'
import GameIcon from '../../ui/GameIcon.vue'

defineProps<{ entry: Entry; game: string }>()
</script>

<template>
  <article :aria-label="entry.title" tabindex="-1">
    <h3 class="serif">
      <GameIcon v-if="entry.icon" class="icon" :name="entry.icon" :game tile />{{ entry.title }}
    </h3>
    <p v-if="entry.terms" class="terms dim">In the rulebook: {{ entry.terms.join(' · ') }}</p>
    <p v-for="paragraph in entry.paragraphs" :key="paragraph">{{ paragraph }}</p>
    <div
      v-for="({ caption, columns, rows }, index) in entry.tables"
      :key="index"
      class="wide"
      role="group"
      :aria-label="caption ?? entry.title"
      tabindex="0"
    >
      <table>
        <caption v-if="caption">
          {{
            caption
          }}
        </caption>
        <thead>
          <tr>
            <th v-for="(column, place) in columns" :key="place" class="label">{{ column }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(row, line) in rows" :key="line">
            <td v-for="(cell, place) in row" :key="place">{{ cell }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <div v-if="entry.rulings?.length" class="rulings">
      <h4 class="label">{{ entry.rulings.length > 1 ? 'Worldstage rulings' : 'Worldstage ruling' }}</h4>
      <p v-for="ruling in entry.rulings" :key="ruling">{{ ruling }}</p>
    </div>
  </article>
</template>

<style scoped>
article {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.6rem;
  padding: 0.9rem;
  border: 1px solid transparent;
  border-radius: var(--radius);
  outline: 0;
  font-variant-numeric: normal;
  line-height: 1.5;
}

h3 {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  font-size: 1.15rem;
}

.icon {
  font-size: 0.9rem;
}

.terms {
  font-size: var(--text-sm);
}

.wide {
  overflow-x: auto;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-size: var(--text-sm);
}

caption {
  padding: 0.3rem 0;
  font-weight: 650;
  text-align: left;
}

th,
td {
  padding: 0.3rem 0.75rem 0.3rem 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
  vertical-align: top;
}

td:first-child {
  min-width: 4.5rem;
  font-weight: 600;
}

.rulings {
  display: grid;
  gap: 0.35rem;
  padding: 0.6rem 0.8rem;
  border-left: 3px solid var(--attention);
  border-radius: 0 var(--radius-sm) var(--radius-sm) 0;
  background: var(--sea);
  font-size: var(--text-sm);
}

.rulings .label {
  color: var(--attention);
}
</style>
