<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { ref, useTemplateRef } from 'vue'
import { useBackCloses } from './back.ts'
import type { MenuItem } from './menu-item.ts'

/** The slot is what its button shows. */
defineProps<{ label: string; items: MenuItem[] }>()
const trigger = useTemplateRef<HTMLElement>('trigger')
const open = ref(false)
useBackCloses(open)

/** A dialog hands focus back to where it was, and by then the menu's item is gone. */
function select(run: () => unknown): void {
  trigger.value?.focus()
  run()
}
</script>

<template>
  <DropdownMenuRoot v-model:open="open" :modal="false">
    <DropdownMenuTrigger as-child>
      <button ref="trigger" type="button" class="button" :aria-label="label"><slot /></button>
    </DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="app-menu panel" align="end" :side-offset="6" :collision-padding="8">
        <DropdownMenuItem v-for="item in items" :key="item.label" @select="select(item.run)">
          <component :is="item.icon" />{{ item.label }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.app-menu {
  z-index: 40;
  min-width: 11rem;
  max-width: min(24rem, 100vw - 1rem);
  overflow-wrap: anywhere;
  padding: 0.3rem;
  outline: 0;
  box-shadow: var(--shadow);
}

.app-menu [role='menuitem'] {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  padding: 0.55rem 0.7rem;
  border-radius: var(--radius-sm);
  outline-offset: -2px;
  cursor: pointer;
}

.app-menu [data-highlighted] {
  background: var(--raised);
}
</style>
