<script setup lang="ts">
import { Bot, House, Keyboard, Menu, Plus, Settings } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { computed, ref, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import SettingsForm from '../screens/SettingsForm.vue'
import { useTableStore } from '../stores/table.ts'
import AppDialog from '../ui/AppDialog.vue'
import HandOver from './HandOver.vue'
import KeyList from './KeyList.vue'
import { useTableKeys } from './keys.ts'

const router = useRouter()
const table = useTableStore()
const showsSettings = ref(false)
const showsHandOver = ref(false)
const showsKeys = ref(false)
const listKeys = () => (showsKeys.value = true)
useTableKeys(listKeys)

const seatItems = computed(() => {
  const { viewer, result } = table.update
  if (viewer === 'spectator' || result) return []
  return table.standIn
    ? [{ label: 'Take my seat back', icon: Bot, run: () => table.handOver(null) }]
    : [{ label: 'Let the AI play for me', icon: Bot, run: () => (showsHandOver.value = true) }]
})

const items = computed(() => [
  ...seatItems.value,
  { label: 'Settings', icon: Settings, run: () => (showsSettings.value = true) },
  { label: 'Keys', icon: Keyboard, run: listKeys },
  { label: 'New game', icon: Plus, run: () => router.push(`/new/${table.update.game}`) },
  { label: 'Home', icon: House, run: () => router.push('/') },
])

const trigger = useTemplateRef<HTMLElement>('trigger')

/** A dialog hands focus back to where it was, and by then the menu's item is gone. */
function select(run: () => unknown): void {
  trigger.value?.focus()
  run()
}
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child
      ><button ref="trigger" class="button" aria-label="Menu"><Menu /></button
    ></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="table-menu panel" align="end" :side-offset="6">
        <DropdownMenuItem v-for="{ label, icon, run } in items" :key="label" @select="select(run)">
          <component :is="icon" />{{ label }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
  <AppDialog v-model:open="showsSettings" title="Settings"><SettingsForm /></AppDialog>
  <AppDialog v-model:open="showsHandOver" title="Let the AI play for me"
    ><HandOver @done="showsHandOver = false"
  /></AppDialog>
  <AppDialog v-model:open="showsKeys" title="Keys"><KeyList /></AppDialog>
</template>

<style>
.table-menu {
  z-index: 40;
  min-width: 11rem;
  padding: 0.3rem;
  outline: 0;
  box-shadow: var(--shadow);
}

.table-menu [role='menuitem'] {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  padding: 0.55rem 0.7rem;
  border-radius: var(--radius-sm);
  outline-offset: -2px;
  cursor: pointer;
}

.table-menu [data-highlighted] {
  background: var(--raised);
}
</style>
