<script setup lang="ts">
import { computed } from 'vue'
import type { Board } from '../../../src-main/games/global-resolution/present/board-types.ts'
import { useTableStore } from '../../stores/table.ts'
import OwnScore from '../../table/OwnScore.vue'
import AnimatedNumber from '../../ui/AnimatedNumber.vue'
import { traitHues } from './trait-hues.ts'

const { board } = defineProps<{ board: Board }>()
const table = useTableStore()
const own = computed(() => board.nations.find(({ seat }) => seat === table.update.viewer))
</script>

<template>
  <OwnScore v-if="own" :seat="own.seat">
    <div class="total">
      <dt>PP</dt>
      <dd><AnimatedNumber :value="own.prestige" /></dd>
    </div>
    <div v-for="{ id, short, value, lowest } in own.traits" :key="id" :style="{ '--hue': traitHues[id] }">
      <dt>{{ short }}</dt>
      <dd :class="{ lowest }"><AnimatedNumber :value /></dd>
    </div>
  </OwnScore>
</template>

<style scoped>
.lowest {
  text-decoration: underline;
  text-underline-offset: 0.2em;
}
</style>
