<script setup lang="ts">
/** A bar filled from 0 to 1, in the colour of its text. */
defineProps<{ share: number }>()
</script>

<template>
  <span class="share-bar"><span :style="{ translate: `${100 * (share - 1)}%` }" /></span>
</template>

<style scoped>
.share-bar {
  display: block;
  overflow: clip;
  border-radius: 1rem;
}

/* It slides, since a change of width would lay the page out again at every frame. */
.share-bar > span {
  display: block;
  height: 100%;
  border-radius: inherit;
  background: currentColor;
  transition: translate var(--motion);
}
</style>
