<script setup lang="ts">
import { ArrowRight, Map as MapIcon, RotateCcw, Swords } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import type { ScenarioStanding } from '../../../src-main/host/messages/scenarios.ts'
import { useTableStore } from '../../stores/table.ts'

/** The map opens at the next scenario by itself. */
defineProps<{ scenario: ScenarioStanding }>()
defineEmits<{ again: [] }>()
const table = useTableStore()
</script>

<template>
  <button
    class="button large"
    :class="{ primary: scenario.id ? !scenario.medal : !scenario.code }"
    @click="$emit('again')"
  >
    <RotateCcw />Try again
  </button>
  <RouterLink
    v-if="scenario.id"
    class="button large"
    :class="{ primary: scenario.medal }"
    :to="`/scenarios/${table.update.game}`"
  >
    <template v-if="scenario.medal"><ArrowRight />Next</template>
    <template v-else><MapIcon />Campaign</template>
  </RouterLink>
  <RouterLink v-if="scenario.code" class="button large primary" to="/challenge"
    ><Swords />Another challenge</RouterLink
  >
</template>
