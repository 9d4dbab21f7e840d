<script setup lang="ts">
import { computed } from 'vue'
import type { Level } from '../../../src-main/engine/levels.ts'
import { useCatalogStore } from '../../stores/catalog.ts'

/** Who plays a seat: a person here, a person on the LAN, or a bot. */
const bot = defineModel<Level | null>('bot', { required: true })
const lan = defineModel<boolean | undefined>('lan', { required: true })
const catalog = useCatalogStore()
const level = computed(() => catalog.levels.find(({ id }) => id === bot.value))

const holder = computed({
  get: () => bot.value ?? (lan.value ? 'lan' : 'desktop'),
  set(chosen) {
    bot.value = chosen === 'lan' || chosen === 'desktop' ? null : chosen
    lan.value = chosen === 'lan' || undefined
  },
})
</script>

<template>
  <select v-model="holder" class="input" aria-label="Played by" :title="level?.text">
    <option value="desktop">Person here</option>
    <option value="lan">Person on the LAN</option>
    <option v-for="{ id, name } in catalog.levels" :key="id" :value="id">{{ name }} AI</option>
  </select>
</template>
