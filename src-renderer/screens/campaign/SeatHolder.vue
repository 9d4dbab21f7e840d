<script setup lang="ts">
import { useCatalogStore } from '../../stores/catalog.ts'
import type { Holder } from './planning.ts'

/** Who holds a seat for the whole of a campaign. */
const holder = defineModel<Holder>({ required: true })
const catalog = useCatalogStore()
</script>

<template>
  <select v-model="holder" class="input" aria-label="Played by">
    <option :value="{ bot: null }">A person here</option>
    <option v-for="{ id } in catalog.levels" :key="id" :value="{ bot: id }">
      {{ catalog.levelName(id) }}
    </option>
  </select>
</template>
