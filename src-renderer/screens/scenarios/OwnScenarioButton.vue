<script setup lang="ts">
import { Upload } from '@lucide/vue'
import { useLibraryStore } from '../../stores/library.ts'

const library = useLibraryStore()
</script>

<template>
  <button
    class="button large"
    title="Or drop a scenario’s .json file on the window"
    @click="library.importFile()"
  >
    <Upload />Open a scenario
  </button>
</template>
