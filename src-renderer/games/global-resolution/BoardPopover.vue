<script setup lang="ts">
import { X } from '@lucide/vue'
import { PopoverClose, PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { ref } from 'vue'
import { useBackCloses } from '../../ui/back.ts'

defineProps<{ title: string }>()
defineSlots<{ trigger(): unknown; default(): unknown }>()
const open = ref(false)
useBackCloses(open)
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child><slot name="trigger" /></PopoverTrigger>
    <PopoverPortal>
      <PopoverContent as-child align="end" :side-offset="6" :collision-padding="8">
        <div class="board-popover panel">
          <div class="top">
            <h2 class="label">{{ title }}</h2>
            <PopoverClose class="button" aria-label="Close"><X aria-hidden="true" /></PopoverClose>
          </div>
          <div class="body"><slot /></div>
        </div>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style scoped>
.board-popover {
  z-index: 10;
  display: flex;
  flex-direction: column;
  width: min(22rem, 100vw - 1rem);
  max-height: min(30rem, var(--reka-popover-content-available-height));
  box-shadow: var(--shadow);
}

.top {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  justify-content: space-between;
  padding: 0.5rem 0.5rem 0.25rem 0.75rem;
}

.body {
  padding: 0.25rem 0.5rem 0.5rem;
  overflow-y: auto;
}
</style>
