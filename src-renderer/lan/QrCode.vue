<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const props = defineProps<{ text: string }>()
const code = computed(() => encode(props.text, { border: 3, ecc: 'M' }))
const squares = computed(() =>
  code.value.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
)
</script>

<template>
  <svg :viewBox="`0 0 ${code.size} ${code.size}`" role="img" aria-label="QR code of the link">
    <path :d="squares" shape-rendering="crispEdges" />
  </svg>
</template>

<style scoped>
svg {
  border-radius: var(--radius-sm);
  background: white;
  fill: var(--ground);
}
</style>
