<script setup lang="ts">
import { Layers } from '@lucide/vue'

/** It stands beside Start, since a pack is remembered from game to game, and its picker may be out of sight. */
defineProps<{ noun?: string; name: string }>()
defineEmits<{ standard: [] }>()
</script>

<template>
  <p class="pack-notice">
    <Layers />
    <span class="truncate" :title="name"
      ><span class="dim">{{ noun }}:</span> <b>{{ name }}</b></span
    >
    <button type="button" class="button" @click="$emit('standard')">Use the standard</button>
  </p>
</template>

<style scoped>
.pack-notice {
  display: flex;
  flex-basis: 100%;
  gap: 0.5rem;
  align-items: center;
  width: 0;
}

svg {
  color: var(--attention);
}

.button {
  flex: none;
}
</style>
