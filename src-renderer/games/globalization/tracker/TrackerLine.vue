<script setup lang="ts">
import { Circle, CircleCheck, CircleDot } from '@lucide/vue'
import { computed } from 'vue'
import type { TrackerRow } from '../../../../src-main/games/globalization/present/board-types.ts'
import LineIcon from '../../../ui/LineIcon.vue'
import RuleLink from '../../../ui/RuleLink.vue'

/** `brief` fits one line: what is missing joins the name, and a step on offer stands in for the row. */
const { row, brief } = defineProps<{ row: TrackerRow; brief?: boolean }>()

const line = computed(() => {
  const { name, detail, scores, next } = row
  if (brief && next?.onOffer)
    return { kind: 'offered', name: next.name, note: next.onOffer, amount: next.amount } as const
  if (scores) return { kind: 'scoring', name, note: detail, amount: scores } as const
  const note = [detail, brief ? next?.needs : ''].filter(Boolean).join(' ')
  return { kind: 'unmet', name, note, amount: next?.amount } as const
})

const marks = {
  offered: { glyph: CircleDot, label: 'Within reach' },
  scoring: { glyph: CircleCheck, label: 'Scoring' },
  unmet: { glyph: Circle, label: 'Not yet' },
}
</script>

<template>
  <div class="line" :class="line.kind">
    <LineIcon
      :glyph="marks[line.kind].glyph"
      class="tone"
      role="img"
      :aria-hidden="false"
      :aria-label="marks[line.kind].label"
    />
    <RuleLink
      class="words"
      :class="{ truncate: brief }"
      :entry="row.entry"
      :title="`${line.name} ${line.note}`"
    >
      <span class="tone">{{ line.name }}</span> {{ line.note }}
    </RuleLink>
    <b class="tone">{{ line.amount }}</b>
  </div>
</template>

<style scoped>
.line {
  display: flex;
  gap: 0.45rem;
  align-items: center;
  color: var(--dim);
  font-size: var(--text-sm);
}

.words {
  flex: 1;
  min-height: var(--target);
}

.scoring .tone {
  color: var(--good);
}

.offered .tone {
  color: var(--attention);
}

.unmet span.tone {
  color: var(--text);
}
</style>
