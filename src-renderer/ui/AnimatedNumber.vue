<script setup lang="ts">
import { useTicking } from './ticking.ts'
import { inFigures } from './words.ts'

const props = defineProps<{ value: number }>()

const shown = useTicking(() => props.value)
</script>

<template>
  <span :class="{ good: shown < value, bad: shown > value }">{{ inFigures(shown) }}</span>
</template>
