<script setup lang="ts">
import { ref } from 'vue'
import type { Level } from '../../src-main/engine/levels.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import { useTableStore } from '../stores/table.ts'

const emit = defineEmits<{ done: [] }>()
const catalog = useCatalogStore()
const table = useTableStore()
const level = ref<Level>('normal')

async function handOver(): Promise<void> {
  emit('done')
  await table.handOver(level.value)
}
</script>

<template>
  <form @submit.prevent="handOver">
    <p class="dim">It makes your moves until you take the seat back. Its moves cannot be undone.</p>
    <p v-if="table.update.scenario?.forfeit === null" class="bad">
      Once it has moved, this game earns no medal.
    </p>
    <fieldset>
      <legend class="label">Level</legend>
      <label v-for="{ id, name, text } in catalog.levels" :key="id" class="check">
        <input v-model="level" type="radio" name="level" :value="id" />
        <span
          ><b>{{ name }}</b> <span class="dim">{{ text }}</span></span
        >
      </label>
    </fieldset>
    <button class="button large primary">Hand over my seat</button>
  </form>
</template>

<style scoped>
form {
  display: grid;
  gap: 0.9rem;
}

label {
  margin-top: 0.4rem;
}
</style>
