<script setup lang="ts">
import { computed } from 'vue'
import { useCatalogStore } from '../stores/catalog.ts'
import GameIcon from './GameIcon.vue'

/** It shows nothing for a person or a plain bot. `silent` is for where the style is named beside it. */
const { of } = defineProps<{ of: string | null | undefined; tile?: boolean; silent?: boolean }>()
const catalog = useCatalogStore()
const style = computed(() => catalog.style(of))
</script>

<template>
  <span
    v-if="style"
    class="emblem"
    role="img"
    :aria-label="style.name"
    :aria-hidden="silent"
    :title="`${style.name}: ${style.text}`"
  >
    <GameIcon :name="style.emblem" :game="style.game" :tile />
  </span>
</template>

<style scoped>
.emblem {
  display: inline-grid;
  flex: none;
  vertical-align: -0.18em;
}
</style>
