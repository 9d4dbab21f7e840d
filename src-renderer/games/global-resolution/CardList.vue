<script setup lang="ts">
import type { CardFace } from '../../../src-main/games/global-resolution/present/board-types.ts'
import GameIcon from '../../ui/GameIcon.vue'
import RuleLink from '../../ui/RuleLink.vue'

defineProps<{ cards: CardFace[] }>()
</script>

<template>
  <ol>
    <li v-for="card in cards" :key="card.entry">
      <RuleLink class="row" :entry="card.entry">
        <GameIcon :name="card.icon" tile />
        <span>
          <b>{{ card.name }}</b>
          <span class="lines dim">{{ card.lines.join(', ') }}</span>
        </span>
      </RuleLink>
    </li>
  </ol>
</template>

<style scoped>
.row {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  width: 100%;
  padding: 0.25rem;
  border-radius: var(--radius-sm);
  font-size: var(--text-sm);
}

.row:hover {
  background: var(--raised);
  text-decoration: none;
}

.lines {
  display: block;
  font-size: var(--text-xs);
}
</style>
