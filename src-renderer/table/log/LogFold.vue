<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { ref } from 'vue'

/** What is folded away is not drawn. */
const { startsOpen } = defineProps<{ count: number; startsOpen?: boolean }>()
defineSlots<{ title(): unknown; default(): unknown }>()
const isOpen = ref(startsOpen)
</script>

<template>
  <li>
    <button type="button" class="fold" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      <component :is="isOpen ? ChevronDown : ChevronRight" class="dim" />
      <slot name="title" />
      <span class="count dim">{{ count }} {{ count === 1 ? 'line' : 'lines' }}</span>
    </button>
    <div v-if="isOpen" class="folded"><slot /></div>
  </li>
</template>

<style scoped>
.fold {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  width: 100%;
  min-height: max(2rem, var(--target));
  border-radius: var(--radius-sm);
  outline-offset: -2px;
}

.fold:hover {
  background: var(--raised);
}

.count {
  flex: none;
  margin-inline: auto 0.4rem;
  font-size: var(--text-xs);
}

.folded {
  margin-left: 0.45rem;
  padding-left: 0.7rem;
  border-left: 1px solid var(--line);
}

@media (pointer: coarse) {
  .fold {
    min-height: 2.5rem;
  }
}
</style>
