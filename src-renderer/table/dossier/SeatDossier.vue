<script setup lang="ts">
import { computed } from 'vue'
import type { Dossier } from '../../../src-main/engine/dossier.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import { useTableStore } from '../../stores/table.ts'
import LineChart from '../../ui/LineChart.vue'
import RuleLink from '../../ui/RuleLink.vue'
import StyleEmblem from '../../ui/StyleEmblem.vue'
import CourseChart from '../CourseChart.vue'
import DossierRows from './DossierRows.vue'

const { dossier, seat } = defineProps<{ dossier: Dossier; seat: number }>()
const catalog = useCatalogStore()
const table = useTableStore()

const holder = computed(() => table.update.seats[seat])

const courseTitle = computed(() => {
  const info = catalog.game(table.update.game)
  const title = info ? `${info.score.name} by ${info.roundNoun.toLowerCase()}` : 'Standings over time'
  return dossier.courseOmits ? `${title}, without ${dossier.courseOmits}` : title
})

const chart = computed(() => {
  if (!dossier.chart) return null
  const { title, lines } = dossier.chart
  const stories = lines.map(({ name, points }) => `${name} from ${points[0] ?? 0} to ${points.at(-1) ?? 0}`)
  return {
    label: `${title}: ${stories.join('; ')}.`,
    lines: lines.map(({ name, colour, points }) => ({
      name,
      colour,
      own: false,
      points: points.map((value, point): [number, number] => [point, value]),
    })),
    last: Math.max(1, ...lines.map(({ points }) => points.length - 1)),
    high: 10 * Math.ceil(Math.max(1, ...lines.flatMap(({ points }) => points)) / 10),
  }
})
</script>

<template>
  <div class="dossier">
    <p v-if="holder?.bot && holder.style" class="character">
      <StyleEmblem :of="holder.style" tile silent />
      <span
        ><b>{{ catalog.levelName(holder.bot, holder.style) }}.</b>
        {{ catalog.style(holder.style)?.text }}</span
      >
    </p>
    <dl v-if="dossier.facts.length > 0" class="facts">
      <div v-for="{ label, value, entry } in dossier.facts" :key="label">
        <dt class="label">
          <RuleLink :entry>{{ label }}</RuleLink>
        </dt>
        <dd class="serif">{{ value }}</dd>
      </div>
    </dl>
    <div class="columns">
      <section v-if="chart">
        <h3 class="label">{{ dossier.chart?.title }}</h3>
        <div class="chart"><LineChart v-bind="chart" /></div>
      </section>
      <section>
        <h3 class="label">{{ courseTitle }}</h3>
        <div class="chart"><CourseChart :label="courseTitle" :featured="seat" /></div>
      </section>
      <DossierRows v-for="section in dossier.sections" :key="section.title" :section />
    </div>
  </div>
</template>

<style scoped>
.dossier,
.columns {
  display: grid;
  gap: 1rem 1.75rem;
}

.columns {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
}

.character {
  display: flex;
  gap: 0.6rem;
  align-items: center;
}

.facts {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem 1.75rem;
}

dt > * {
  display: flex;
  align-items: center;
  min-height: var(--target);
}

dd {
  font-size: 1.15rem;
  overflow-wrap: anywhere;
}

.chart {
  height: 10.5rem;
  margin-top: 0.35rem;
}
</style>
