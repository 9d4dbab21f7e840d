<script setup lang="ts">
import type { LegacyCard } from '../../../src-main/host/messages/campaign.ts'
import { useCatalogStore } from '../../stores/catalog.ts'

defineProps<{ legacy: LegacyCard }>()
const catalog = useCatalogStore()
</script>

<template>
  <small v-for="{ game, text } in legacy.effects" :key="game">
    <span v-if="legacy.effects.length > 1" class="dim">{{ catalog.game(game)?.name }}: </span>{{ text }}
  </small>
</template>

<style scoped>
small {
  display: block;
  font-size: var(--text-sm);
}
</style>
