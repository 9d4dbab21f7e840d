<script setup lang="ts">
import { computed } from 'vue'
import type { Board } from '../../../src-main/games/globalization/present/board-types.ts'
import OwnScore from '../../table/OwnScore.vue'
import MoneyFigure from './MoneyFigure.vue'

const { board } = defineProps<{ board: Board }>()
const player = computed(() => board.players.find(({ seat }) => seat === board.own?.seat))
const debt = computed(() => player.value?.books.find(({ entry }) => entry === 'debt'))
</script>

<template>
  <OwnScore v-if="board.own && player" :seat="player.seat">
    <div class="total">
      <dt>Net worth</dt>
      <dd><MoneyFigure :value="player.worth" /></dd>
    </div>
    <div>
      <dt>Cash</dt>
      <dd><MoneyFigure :value="board.own.cash" /></dd>
    </div>
    <div v-if="debt">
      <dt>{{ debt.label }}</dt>
      <dd :class="debt.tone">{{ debt.value }}</dd>
    </div>
  </OwnScore>
</template>
