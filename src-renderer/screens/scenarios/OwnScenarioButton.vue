<script setup lang="ts">
import { Upload } from '@lucide/vue'
import { useFileDialog } from '@vueuse/core'
import { useRouter } from 'vue-router'
import { useOwnScenariosStore } from '../../stores/own-scenarios.ts'

const router = useRouter()
const own = useOwnScenariosStore()
// Without the reset, a file that has been mended could not be picked again.
const picker = useFileDialog({ accept: '.json', multiple: false, reset: true })

picker.onChange(async (files) => {
  const link = files?.[0] && (await own.open(files[0]))
  if (link) await router.push(link)
})
</script>

<template>
  <button class="button large" title="Or drop a scenario’s .json file on the window" @click="picker.open()">
    <Upload />Open a scenario
  </button>
</template>
