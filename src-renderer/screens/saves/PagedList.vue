<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import type { Paging } from './paging.ts'

/** The rows of one page, and the way to the others. */
defineProps<{ label: string; paging: Paging }>()
const list = useTemplateRef<HTMLElement>('list')
const focus = () => list.value?.focus({ preventScroll: true })
defineExpose({ focus })

function turn(page: () => void): void {
  page()
  focus()
  window.scrollTo({ top: 0 })
}
</script>

<template>
  <ul ref="list" :aria-label="label" tabindex="-1">
    <slot />
  </ul>
  <nav v-if="paging.offset > 0 || paging.hasOlder" data-repeats aria-label="Pages">
    <button class="button" :disabled="paging.offset === 0" @click="turn(paging.newer)">
      <ChevronLeft />Newer
    </button>
    <span class="dim">{{ paging.offset + 1 }} to {{ paging.offset + (paging.items?.length ?? 0) }}</span>
    <button class="button" :disabled="!paging.hasOlder" @click="turn(paging.older)">
      Older<ChevronRight />
    </button>
  </nav>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.5rem;
  outline: 0;
}

ul:empty {
  margin-top: -1rem;
}

nav {
  display: flex;
  gap: 1rem;
  align-items: center;
  justify-content: center;
}
</style>
