<script setup lang="ts">
import { Upload } from '@lucide/vue'
import { useLibraryStore } from '../../stores/library.ts'

const library = useLibraryStore()
</script>

<template>
  <button
    class="button large"
    title="Or drop a .worldstage file or a scenario on the window"
    @click="library.importFile()"
  >
    <Upload /><slot>Import</slot>
  </button>
</template>
