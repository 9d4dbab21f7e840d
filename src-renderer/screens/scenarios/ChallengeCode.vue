<script setup lang="ts">
import { Check, Copy } from '@lucide/vue'
import { useClipboard } from '@vueuse/core'

defineProps<{ code: string }>()
// The desktop grants no permissions, so copying falls back on a selection.
const { copy, copied } = useClipboard({ legacy: true })
</script>

<template>
  <p class="share">
    <span class="dim">A friend gets the same deal and marks from</span>
    <b>{{ code }}</b>
    <button class="button" @click="copy(code)">
      <component :is="copied ? Check : Copy" />{{ copied ? 'Copied' : 'Copy code' }}
    </button>
  </p>
</template>

<style scoped>
.share {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 0.7rem;
  align-items: center;
  justify-content: center;
}

b {
  color: var(--attention);
  font-size: var(--text-lg);
  letter-spacing: 0.1em;
  user-select: all;
}
</style>
