<script setup lang="ts">
import { Bot, Smartphone, User } from '@lucide/vue'
import type { Level } from '../../../src-main/engine/levels.ts'
import StyleEmblem from '../../ui/StyleEmblem.vue'

defineProps<{ colour: string | undefined; bot: Level | null; lan?: boolean; emblem?: string }>()
</script>

<template>
  <span class="disc" :style="{ background: colour }">
    <StyleEmblem v-if="emblem" :of="emblem" silent />
    <component :is="bot ? Bot : lan ? Smartphone : User" v-else />
  </span>
</template>

<style scoped>
.disc {
  display: grid;
  place-items: center;
  width: 2.25rem;
  height: 2.25rem;
  border-radius: 50%;
  color: var(--ground);
  font-size: 1.1rem;
}
</style>
