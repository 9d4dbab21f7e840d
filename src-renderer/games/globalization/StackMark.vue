<script setup lang="ts">
import type { CompanyCard } from '../../../src-main/games/globalization/present/board-types.ts'
import GameIcon from '../../ui/GameIcon.vue'

defineProps<{ stack: NonNullable<CompanyCard['stack']> }>()
</script>

<template>
  <span class="stack-mark" role="img" :aria-label="stack.text">
    <GameIcon name="streamline" />{{ stack.size }}
  </span>
</template>

<style scoped>
.stack-mark {
  display: inline-flex;
  flex: none;
  gap: 0.1em;
  align-items: center;
  padding: 0.12em 0.3em;
  border-radius: 0.5em;
  background: var(--ground);
  color: var(--text);
  line-height: 1;
}
</style>
