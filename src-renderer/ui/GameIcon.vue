<script setup lang="ts">
import { CircleDot } from '@lucide/vue'
import { computed } from 'vue'
import { skinOf } from '../games/index.ts'
import { useTableStore } from '../stores/table.ts'
import LineIcon from './LineIcon.vue'

/** The icon is as large as the text around it. `game` is needed only away from the table. */
const props = defineProps<{ name: string; tile?: boolean; game?: string }>()
const table = useTableStore()
const icon = computed(() => skinOf(props.game ?? table.update.game)?.icons[props.name])
const glyph = computed(() => icon.value?.glyph ?? CircleDot)
</script>

<template>
  <span v-if="tile" class="game-icon on-tile" :style="{ background: icon?.colour ?? 'var(--line)' }">
    <LineIcon :glyph />
  </span>
  <LineIcon v-else class="game-icon" :glyph />
</template>

<style>
:where(.game-icon) {
  flex: none;
  vertical-align: -0.18em;
}

:where(.game-icon.on-tile) {
  display: inline-grid;
  place-items: center;
  width: 2.1em;
  height: 2.1em;
  border-radius: 0.5em;
  color: #fff;
}
</style>
