<script setup lang="ts">
import type { Sentence } from '../../src-main/engine/sentence.ts'
import { useRulesStore } from '../stores/rules.ts'
import { useTableStore } from '../stores/table.ts'

/** `plain` leaves out the links to the rules. */
defineProps<{ sentence: Sentence; plain?: boolean }>()
const rules = useRulesStore()
const table = useTableStore()

/** A brief change stays on one line. With `white-space: nowrap`, WebKit lets it run off the line's end. */
function keptTogether(text: string): string {
  return text.length < 16 ? text.replaceAll(' ', '\u00a0') : text
}
</script>

<template>
  <span class="sentence">
    <template v-for="(piece, index) in sentence" :key="index">
      <template v-if="typeof piece === 'string'">{{ piece }}</template>
      <b v-else-if="piece.kind === 'player'" :style="{ color: table.update.seats[piece.seat]?.colour }">
        <bdi>{{ piece.text }}</bdi>
      </b>
      <!-- Unlike a button, this wraps with its sentence, and fifty lines of them are no trap for the Tab key. -->
      <b
        v-else-if="piece.kind === 'term' && piece.entry && !plain"
        class="rule-link"
        role="button"
        tabindex="-1"
        @click="rules.open(piece.entry)"
        >{{ piece.text }}</b
      >
      <b v-else-if="piece.kind === 'term'">{{ piece.text }}</b>
      <span v-else-if="piece.kind === 'die'" class="die" :title="`D${piece.sides}`">{{ piece.face }}</span>
      <span v-else class="change" :class="piece.tone">{{ keptTogether(piece.text) }}</span>
    </template>
  </span>
</template>

<style scoped>
/* Tabular figures would widen every hyphen too. */
.sentence {
  font-variant-numeric: normal;
  overflow-wrap: anywhere;
}

b {
  color: var(--text);
  font-weight: 650;
}

.die {
  display: inline-block;
  min-width: 1.65em;
  margin-inline: 0.08em;
  padding-inline: 0.25em;
  border-radius: 0.4em;
  background: var(--paper);
  color: var(--ink);
  font-weight: 700;
  text-align: center;
}

.change.neutral {
  color: var(--text);
}
</style>
