<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import KindIcon from '../saves/KindIcon.vue'

/** A campaign in progress: a series, or with `game` that game's scenarios. */
defineProps<{ name: string; facts: string; to: string; game?: string }>()
</script>

<template>
  <RouterLink class="campaign panel" :to>
    <KindIcon :game />
    <span class="words">
      <span class="serif">{{ name }}</span>
      <span class="facts dim">{{ facts }}</span>
    </span>
    <ChevronRight class="dim" />
  </RouterLink>
</template>

<style scoped>
.campaign {
  display: flex;
  gap: 0.75rem;
  align-items: center;
  padding: 0.5rem 0.75rem;
  transition: border-color var(--motion);
}

.campaign:hover {
  border-color: var(--attention);
}

.words {
  display: grid;
  flex: 1;
  gap: 0.15rem;
  overflow-wrap: anywhere;
}

.facts {
  font-size: var(--text-sm);
}
</style>
