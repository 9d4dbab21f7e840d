<script setup lang="ts">
import type { GameInfo } from '../../../src-main/engine/module.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import { byLot } from './seating.ts'

/** A bot's style in one game: a lot, one by its id, or null for the plain bot. */
defineProps<{ info: GameInfo }>()
const style = defineModel<string | null | undefined>({ required: true })
const catalog = useCatalogStore()
</script>

<template>
  <select v-model="style" class="input" aria-label="Style" :title="catalog.style(style)?.text">
    <option :value="byLot">Style by lot</option>
    <option v-for="{ id, name, text } in info.styles" :key="id" :value="id" :title="text">{{ name }}</option>
    <option :value="null">No style</option>
  </select>
</template>
