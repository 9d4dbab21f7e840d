<script setup lang="ts">
import type { Sentence } from '../../src-main/engine/sentence.ts'
import { useTableStore } from '../stores/table.ts'
import RuleLink from './RuleLink.vue'

/** `plain` leaves out the links to the rules. */
defineProps<{ sentence: Sentence; plain?: boolean }>()
const table = useTableStore()
</script>

<template>
  <span class="sentence">
    <template v-for="(piece, index) in sentence" :key="index">
      <template v-if="typeof piece === 'string'">{{ piece }}</template>
      <b v-else-if="piece.kind === 'player'" :style="{ color: table.update.seats[piece.seat]?.colour }">
        <bdi>{{ piece.text }}</bdi>
      </b>
      <RuleLink v-else-if="piece.kind === 'term'" class="term" :entry="plain ? undefined : piece.entry">{{
        piece.text
      }}</RuleLink>
      <span v-else-if="piece.kind === 'die'" class="die" :title="`D${piece.sides}`">{{ piece.face }}</span>
      <span v-else class="change" :class="piece.tone">{{ piece.text }}</span>
    </template>
  </span>
</template>

<style scoped>
.sentence {
  overflow-wrap: anywhere;
}

b,
.term {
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
