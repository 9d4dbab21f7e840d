<script setup lang="ts">
import { Medal } from '@lucide/vue'
import type { Component } from 'vue'
import GameIcon from '../../ui/GameIcon.vue'

/** A game's tile. With no game, that of a campaign, or of whatever `icon` stands for. */
const { game = null, icon } = defineProps<{ game?: string | null; icon?: Component | undefined }>()
</script>

<template>
  <GameIcon v-if="game" name="game" :game tile />
  <span v-else class="tile"><component :is="icon ?? Medal" /></span>
</template>

<style scoped>
.tile {
  display: grid;
  padding: 0.5em;
  border-radius: 0.5em;
  background: var(--raised);
  color: var(--attention);
}
</style>
