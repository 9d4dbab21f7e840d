<script setup lang="ts">
import type { CardRow } from '../../../src-main/games/global-resolution/present/board-types.ts'
import PlayingCard from '../../table/PlayingCard.vue'

/** Written out in the strip's loop, a card would be drawn again at each change of the board. */
defineProps<{ card: CardRow['cards'][number]; shortcut?: string }>()
</script>

<template>
  <PlayingCard :title="card.name" :icon="card.icon" :entry="card.entry" :target="card.target" :shortcut>
    <p v-for="line in card.lines" :key="line">{{ line }}</p>
  </PlayingCard>
</template>
