<script setup lang="ts">
import { Check, Hand } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { Sheet } from '../../../src-main/engine/sheet.ts'
import { useSheetStore } from '../../stores/sheet.ts'
import { useTableStore } from '../../stores/table.ts'
import { useScrollReset } from '../../ui/frames.ts'
import GameIcon from '../../ui/GameIcon.vue'
import LineIcon from '../../ui/LineIcon.vue'
import RuleLink from '../../ui/RuleLink.vue'
import { useAbsence } from '../decision/absence.ts'
import RivalsRecap from '../log/RivalsRecap.vue'
import CaseRow from './CaseRow.vue'
import ChoiceRow from './ChoiceRow.vue'
import ItemRow from './ItemRow.vue'
import OptionSelect from './OptionSelect.vue'
import SheetResults from './SheetResults.vue'
import SheetTotals from './SheetTotals.vue'
import './sheet.css'

const props = defineProps<{ face: Sheet }>()
const looks = { buttons: ChoiceRow, menu: ChoiceRow, item: ItemRow, case: CaseRow }

const table = useTableStore()
const sheet = useSheetStore()
const absence = useAbsence()
const body = useTemplateRef<HTMLElement>('body')

const eyebrow = computed(() => {
  const { seats, toAct, viewer, held } = table.update
  const own = held.length > 1 && viewer !== 'spectator' ? seats[viewer]?.name : undefined
  if (sheet.isAsked) return own ? `${own}’s move` : 'Your move'
  if (table.keptWaiting) return `${table.keptWaiting}’s move`
  return `${own ? `${own} is waiting` : 'Waiting'} for ${seats[toAct ?? -1]?.name ?? ''}`
})

useScrollReset(body, () => props.face.id)
</script>

<template>
  <section
    class="sheet"
    :class="face.layout"
    aria-label="Decision"
    :data-kind="face.kind"
    :data-decision="table.update.decision?.id"
  >
    <header>
      <h2 class="serif">
        <RuleLink :entry="face.entry">{{ face.title }}</RuleLink>
      </h2>
      <p class="eyebrow label truncate" :class="{ asked: sheet.isAsked }">{{ eyebrow }}</p>
    </header>
    <div ref="body" class="rows scroller">
      <p v-if="table.keptWaiting" class="note standing stop">
        <LineIcon :glyph="Hand" />{{ table.keptWaiting }} is asked. This sheet is for later.
      </p>
      <p v-if="absence" class="note dim">{{ absence }}</p>
      <p v-if="sheet.saved?.committed" class="note standing good">
        <LineIcon :glyph="Check" />Planned. You can change it until it is played.
      </p>
      <p v-else-if="sheet.saved?.stop" class="note standing stop">
        <LineIcon :glyph="Hand" />{{ sheet.saved.stop }}
      </p>
      <p v-for="note in face.notes" :key="note" class="note dim">{{ note }}</p>
      <template v-for="({ title, rows, more }, index) in face.sections" :key="index">
        <div v-if="title" class="section-head">
          <h3 class="label">{{ title }}</h3>
          <OptionSelect
            v-if="more?.options.some(({ refusal }) => !refusal)"
            :label="more.label"
            :prompt="more.label"
            :options="more.options"
            :chosen="null"
            @choose="sheet.add(more.question, $event)"
          />
        </div>
        <component
          :is="looks[row.look]"
          v-for="row in rows"
          :key="row.look === 'item' ? row.title : `${row.question}/${row.place}`"
          :row
        />
      </template>
      <label v-if="face.wait" class="note check dim">
        <input v-model="sheet.waits" type="checkbox" />{{ face.wait.label }}
      </label>
      <section v-if="face.outlook" class="outlook" :aria-label="face.outlook.title" tabindex="0">
        <h3 class="label">{{ face.outlook.title }}</h3>
        <dl>
          <div v-for="{ icon, label, value } in face.outlook.lines" :key="label + icon">
            <dt><GameIcon class="dim" :name="icon" />{{ label }}</dt>
            <dd>{{ value }}</dd>
          </div>
        </dl>
      </section>
    </div>
    <SheetResults class="results" />
    <RivalsRecap class="scroller" tabindex="0" on-sheet />
    <SheetTotals class="totals" :totals="face.totals" />
  </section>
</template>

<style scoped>
.sheet {
  display: flex;
  flex-direction: column;
  gap: 0.4rem;
  min-height: 0;
  padding: 0.6rem 0.875rem 0.1rem;

  /* Results and a recap together can be more than an upright tablet holds. */
  overflow: hidden auto;
}

header {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.75rem;
  align-items: baseline;
  justify-content: space-between;
}

h2 {
  font-size: 1.4rem;
  line-height: 1.15;
}

.eyebrow.asked,
.stop {
  color: var(--attention);
}

.rows {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.35rem;
  min-height: min(9.5rem, 22dvh);
  margin-inline: -0.25rem;
  padding: 0.2rem 0.25rem;
}

.rows > * {
  flex: none;
}

.recap {
  flex: 0 1 auto;
  min-height: 2.4rem;
  max-height: 11dvh;
}

.note {
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}

.standing {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  font-weight: 600;
}

.section-head {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  justify-content: space-between;
  min-height: 1.875rem;
}

.outlook {
  margin-top: auto;
  padding-top: 0.5rem;
  font-size: var(--text-sm);
}

.outlook div,
dt {
  display: flex;
  gap: 0.4rem;
  align-items: center;
}

.outlook div {
  justify-content: space-between;
  margin-top: 0.2rem;
}

dd {
  flex: none;
  font-weight: 650;
}

/* On a phone the sheet scrolls with the hand under it, and the totals stay on top. */
@container tabs (width > 0) {
  .sheet {
    padding-top: 0;
    overflow: visible;
  }

  .rows {
    flex: 1 0 auto;
    overflow: visible;
    background: none;
  }

  .totals {
    position: sticky;
    z-index: 2;
    top: 0;
    order: -2;
    margin-inline: -0.875rem;
    border-width: 0 0 1px;
    border-radius: 0;
  }

  .results,
  .recap {
    order: -1;
  }
}
</style>
