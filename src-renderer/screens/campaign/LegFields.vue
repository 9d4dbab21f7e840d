<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useCatalogStore } from '../../stores/catalog.ts'
import AppDialog from '../../ui/AppDialog.vue'
import GameIcon from '../../ui/GameIcon.vue'
import OptionalRules from '../new-game/OptionalRules.vue'
import PackPicker from '../packs/PackPicker.vue'
import type { LegDraft } from './planning.ts'

defineProps<{ number: number }>()
const game = defineModel<string>('game', { required: true })
const rules = defineModel<string[]>('rules', { required: true })
const pack = defineModel<LegDraft['pack']>('pack')
const catalog = useCatalogStore()
const isChoosing = ref(false)
const info = computed(() => catalog.game(game.value))

const summary = computed(() => {
  const names = [...catalog.rulesOf(game.value, rules.value), pack.value].flatMap((each) => each?.name ?? [])
  return names.join(', ') || 'Printed rules'
})

function forgetChoices(): void {
  rules.value = []
  pack.value = undefined
}
</script>

<template>
  <GameIcon class="icon" name="game" :game tile />
  <select v-model="game" class="input" aria-label="Game" @change="forgetChoices">
    <option v-for="{ id, name } in catalog.games" :key="id" :value="id">{{ name }}</option>
  </select>
  <AppDialog v-if="info" v-model:open="isChoosing" :title="`Game ${number}: ${info.name}`">
    <template #trigger>
      <button type="button" class="rules button" :title="summary">
        <SlidersHorizontal /><span class="truncate">{{ summary }}</span>
      </button>
    </template>
    <OptionalRules v-model="rules" :rules="info.rules" />
    <PackPicker v-model="pack" :game="info" />
    <button type="button" class="done button large primary" @click="isChoosing = false">Done</button>
  </AppDialog>
</template>

<style scoped>
.icon {
  font-size: 1.07rem;
}

.rules {
  justify-content: start;
  min-height: max(2.25rem, var(--target));
}

.done {
  width: 100%;
  margin-top: 1rem;
}
</style>
