<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import { useLibraryStore } from '../stores/library.ts'

const library = useLibraryStore()
/** A drag enters each element before it leaves the last, so it is over the window while this is above 0. */
const depth = ref(0)

function onFiles(
  type: 'dragenter' | 'dragover' | 'dragleave' | 'drop',
  handle?: (files: File[]) => unknown,
): void {
  useEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    handle?.(Array.from(event.dataTransfer.files))
  })
}

onFiles('dragenter', () => depth.value++)
onFiles('dragover')
onFiles('dragleave', () => (depth.value = Math.max(0, depth.value - 1)))
onFiles('drop', async (files) => {
  depth.value = 0
  await library.importDropped(files)
})
</script>

<template>
  <p v-if="depth > 0" class="drop serif">
    <FileDown />Drop a .worldstage file to import it, or a scenario to play it
  </p>
</template>

<style scoped>
.drop {
  position: fixed;
  z-index: 70;
  inset: 0.75rem;
  display: grid;
  gap: 1rem;
  place-content: center;
  justify-items: center;
  border: 2px dashed var(--attention);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--ground) 90%, transparent);
  font-size: 1.6rem;
  text-align: center;
  pointer-events: none;
}

svg {
  color: var(--attention);
  font-size: 3rem;
}
</style>
