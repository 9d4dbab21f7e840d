<script setup lang="ts">
import { computed } from 'vue'
import type { Gauge, Totals } from '../../../src-main/engine/sheet.ts'
import { skinOf } from '../../games/index.ts'
import { useSheetStore } from '../../stores/sheet.ts'
import { useTableStore } from '../../stores/table.ts'
import GameIcon from '../../ui/GameIcon.vue'
import SentenceText from '../../ui/SentenceText.vue'

const props = defineProps<{ totals: Totals }>()
const sheet = useSheetStore()
const table = useTableStore()
const scale = computed(
  () => 1.08 * Math.max(1, ...props.totals.gauges.flatMap(({ before, after }) => [before, after])),
)
const share = (figure: number) => `${(100 * figure) / scale.value}%`
const hasRanges = computed(() => props.totals.gauges.some(({ range }) => range))

/** Its icon's tile, made light enough to read on a dark panel. */
function hueOf({ icon }: Gauge): string {
  const tile = skinOf(table.update.game)?.icons[icon]?.colour ?? 'var(--dim)'
  return `color-mix(in oklab, ${tile} 62%, white)`
}

function rangeOf({ range }: Gauge): string {
  return range && range.worst !== range.best ? `(${range.worst}–${range.best})` : ''
}
</script>

<template>
  <section
    class="sheet-totals panel"
    :class="{ tiled: !totals.figure, edited: sheet.isEdited }"
    aria-label="Totals"
  >
    <div class="head" aria-live="polite" aria-atomic="true">
      <h3 class="label">{{ totals.title }}</h3>
      <p v-if="totals.figure" class="dim">
        {{ totals.figure.before }} →
        <b class="figure serif">{{ totals.figure.after }} {{ totals.figure.unit }}</b>
      </p>
      <p v-else-if="hasRanges" class="dim">likely (worst to best)</p>
    </div>
    <ul>
      <li
        v-for="gauge in totals.gauges"
        :key="gauge.label"
        :class="{ marked: gauge.marked }"
        :style="{ '--hue': hueOf(gauge) }"
      >
        <span class="name"><GameIcon :name="gauge.icon" />{{ gauge.label }}</span>
        <span v-if="totals.figure" class="track" aria-hidden="true">
          <span class="kept" :style="{ width: share(Math.min(gauge.before, gauge.after)) }" />
          <span
            class="moved"
            :class="{ lost: gauge.after < gauge.before }"
            :style="{ width: share(Math.abs(gauge.after - gauge.before)) }"
          />
          <span class="line" :style="{ left: share(totals.figure.after) }" />
        </span>
        <span class="figures dim"
          ><span
            >{{ gauge.before }} → <b>{{ gauge.after }}</b></span
          >{{ ' ' }}<small>{{ rangeOf(gauge) }}</small></span
        >
      </li>
    </ul>
    <p class="remark dim" role="status"><SentenceText :sentence="totals.remark" /></p>
  </section>
</template>

<style scoped>
.sheet-totals {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3rem;
  padding: 0.45rem 0.7rem;
  font-size: var(--text-sm);
}

.head {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.5rem;
  align-items: baseline;
  justify-content: space-between;
}

.figure {
  color: var(--attention);
  font-size: 1.7rem;
  line-height: 1;
}

ul {
  display: grid;
  gap: 0.15rem;
}

li {
  display: grid;
  grid-template-columns: 3.1rem 1fr 3.9rem;
  gap: 0.3rem;
  align-items: center;
}

.name {
  display: flex;
  gap: 0.25rem;
  align-items: center;
}

.name .game-icon {
  color: var(--hue);
}

.figures {
  text-align: right;
}

.figures > * {
  white-space: nowrap;
}

.figures b {
  color: var(--text);
  font-size: var(--text-md);
}

.marked .figures b {
  text-decoration: underline;
  text-underline-offset: 0.2em;
}

small {
  font-size: var(--text-xs);
}

.track {
  position: relative;
  display: flex;
  height: 0.55rem;
  border-radius: 1rem;
  background: var(--ground);
}

/* Each step of this lays the page out, so the bars glide only to show what an edit does. */
.edited .kept,
.edited .moved {
  transition: width var(--motion);
}

.kept {
  border-radius: 1rem 0 0 1rem;
  background: var(--hue);
}

.moved {
  background: repeating-linear-gradient(120deg, var(--hue) 0 3px, transparent 3px 6px);
}

.moved.lost {
  opacity: 0.35;
}

.line {
  position: absolute;
  inset-block: -0.35rem;
  border-left: 1px dashed var(--text);
}

.tiled ul {
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 0.3rem;
}

.tiled li {
  grid-template-columns: 1fr;
  gap: 0;
  align-content: start;
  padding: 0.25rem min(0.45rem, 6%);
  border: 1px solid var(--line);
  border-radius: var(--radius-sm);
  background: var(--raised);
}

.tiled li.marked {
  border-color: var(--bad);
}

.tiled .figures {
  text-align: left;
}

.tiled .figures b {
  font-size: var(--text-lg);
}

/* Where height is short, the bars give way to one line of figures. */
@container table (height < 47rem) or (width < 56.25rem) {
  .sheet-totals:not(.tiled) ul {
    grid-template-columns: repeat(4, 1fr);
  }

  .sheet-totals:not(.tiled) li {
    grid-template-columns: 1fr;
    gap: 0;
  }

  .figures {
    text-align: left;
  }

  .track {
    display: none;
  }
}
</style>
