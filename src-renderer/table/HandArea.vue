<script setup lang="ts">
import type { Skin } from '../games/skin.ts'
import { useTableStore } from '../stores/table.ts'
import HandCurtain from './hot-seat/HandCurtain.vue'

defineProps<{ skin: Skin; board: unknown }>()
const table = useTableStore()
</script>

<template>
  <section aria-label="Hand">
    <HandCurtain v-if="table.update.hotSeat && table.update.viewer === 'spectator'" />
    <component :is="skin.Hand" v-else :board />
  </section>
</template>
