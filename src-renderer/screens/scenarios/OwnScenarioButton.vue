<script setup lang="ts">
import { Upload } from '@lucide/vue'
import { useFileDialog } from '@vueuse/core'
import { useRouter } from 'vue-router'
import { useOwnScenariosStore } from '../../stores/own-scenarios.ts'

const router = useRouter()
const own = useOwnScenariosStore()
// Without the reset, a file that has been mended could not be picked again.
const picker = useFileDialog({ accept: '.json', multiple: false, reset: true })

async function open(file: File | undefined): Promise<void> {
  const link = file && (await own.open(file))
  if (link) await router.push(link)
}

picker.onChange((files) => void open(files?.[0]))
</script>

<template>
  <button class="button large" title="Or drop a scenario’s .json file on the window" @click="picker.open()">
    <Upload />Open a scenario
  </button>
</template>
