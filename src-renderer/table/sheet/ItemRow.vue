<script setup lang="ts">
import { ArrowUp, X } from '@lucide/vue'
import { computed } from 'vue'
import type { Row } from '../../../src-main/engine/sheet.ts'
import { useSheetStore } from '../../stores/sheet.ts'
import RuleLink from '../../ui/RuleLink.vue'
import SentenceText from '../../ui/SentenceText.vue'
import { focusPrimary } from '../decision/primary.ts'
import { chosenIn } from './editing.ts'
import RowFields from './RowFields.vue'
import { useSheetTargets } from './targets.ts'

const props = defineProps<{ row: Row }>()
const sheet = useSheetStore()
const targets = useSheetTargets()
const target = computed(() => chosenIn(props.row)?.target)

/** The button goes with its row, so focus moves on. */
function remove(): void {
  sheet.remove(props.row)
  focusPrimary()
}
</script>

<template>
  <div
    class="item sheet-row"
    :class="{ off: row.refusal }"
    role="group"
    :aria-label="`${row.place + 1}. ${row.title}`"
    v-bind="targets.dragging(target)"
  >
    <b class="place" aria-hidden="true">{{ row.place + 1 }}</b>
    <p class="words">
      <RuleLink class="name" :entry="row.entry">{{ row.title }}</RuleLink>
      <span v-if="row.refusal" class="bad sheet-small">{{ row.refusal }}</span>
      <SentenceText v-else class="sheet-small" :sentence="row.gist" />
    </p>
    <RowFields :row brief />
    <button
      class="tool"
      :aria-label="`Play ${row.title} earlier`"
      :aria-disabled="row.place === 0"
      @click="row.place > 0 && sheet.move(row, row.place - 1)"
    >
      <ArrowUp />
    </button>
    <button class="tool" :aria-label="`Take ${row.title} off the sheet`" @click="remove"><X /></button>
  </div>
</template>

<style scoped>
.item {
  display: flex;
  gap: 0.15rem;
  align-items: center;
  min-height: 2.5rem;
  padding: 0.2rem 0.25rem 0.2rem 0.5rem;
}

.item[draggable] {
  cursor: grab;
}

.place {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.3rem;
  height: 1.3rem;
  border-radius: 50%;
  background: var(--attention);
  color: var(--ink);
  font-size: var(--text-sm);
}

.words {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0 0.5rem;
  align-items: baseline;
  justify-content: space-between;
  min-width: 0;
  margin-inline: 0.3rem;
  line-height: 1.25;
}

.name {
  font-weight: 650;
}

.tool {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.5rem;
  height: 1.75rem;
  border-radius: var(--radius-sm);
  color: var(--dim);
}

.tool:hover {
  color: var(--text);
}

.tool[aria-disabled='true'] {
  opacity: 0.3;
}

@media (pointer: coarse) {
  .tool {
    width: 2.25rem;
    height: 2.75rem;
  }
}
</style>
