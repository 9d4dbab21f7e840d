<script setup lang="ts">
import type { LucideIcon } from '@lucide/vue'
import { outlineOf } from './outline.ts'

/** A Lucide icon as one path. It takes a fraction of the time to draw, for icons that come and go at each move. */
defineProps<{ glyph: LucideIcon }>()
</script>

<template>
  <svg class="lucide line-icon" viewBox="0 0 24 24" aria-hidden="true"><path :d="outlineOf(glyph)" /></svg>
</template>

<style>
:where(.line-icon) {
  overflow: visible;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2;
}
</style>
