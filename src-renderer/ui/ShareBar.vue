<script setup lang="ts">
import { useTicking } from './ticking.ts'

/** A bar filled from 0 to 1, in the colour of its text. It moves in step with the figure beside it. */
const props = defineProps<{ share: number }>()

const percent = useTicking(() => Math.round(100 * props.share))
</script>

<template>
  <span class="share-bar"><span :style="{ translate: `${percent - 100}%` }" /></span>
</template>

<style scoped>
.share-bar {
  display: block;
  overflow: clip;
  border-radius: 1rem;
}

.share-bar > span {
  display: block;
  height: 100%;
  border-radius: inherit;
  background: currentColor;
}
</style>
