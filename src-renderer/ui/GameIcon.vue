<script setup lang="ts">
import { CircleDot } from '@lucide/vue'
import { computed } from 'vue'
import { skinOf } from '../games/index.ts'
import { useTableStore } from '../stores/table.ts'

/** The icon is as large as the text around it. `game` is needed only away from the table. */
const props = defineProps<{ name: string; tile?: boolean; game?: string }>()
const table = useTableStore()
const icon = computed(() => skinOf(props.game ?? table.update.game)?.icons[props.name])
</script>

<template>
  <span
    class="game-icon"
    :class="{ 'on-tile': tile }"
    :style="tile ? { background: icon?.colour ?? 'var(--line)' } : undefined"
    aria-hidden="true"
  >
    <component :is="icon?.glyph ?? CircleDot" />
  </span>
</template>

<style>
:where(.game-icon) {
  display: inline-grid;
  flex: none;
  place-items: center;
  vertical-align: -0.18em;
}

:where(.game-icon.on-tile) {
  width: 2.1em;
  height: 2.1em;
  border-radius: 0.5em;
  color: #fff;
}
</style>
