<script setup lang="ts">
import { X } from '@lucide/vue'
import {
  DialogClose,
  DialogContent,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
  DialogTrigger,
} from 'reka-ui'
import { useBackCloses } from './back.ts'

/** Open it with `v-model:open`, or with a button in the `trigger` slot. `first` is the control that takes focus. */
const props = defineProps<{ title: string; wide?: boolean; first?: HTMLElement | null }>()
const open = defineModel<boolean>('open', { default: false })
useBackCloses(open)

function focusFirst(event: Event): void {
  if (!props.first) return
  event.preventDefault()
  props.first.focus()
}
</script>

<template>
  <DialogRoot v-model:open="open">
    <DialogTrigger v-if="$slots.trigger" as-child><slot name="trigger" /></DialogTrigger>
    <DialogPortal>
      <DialogOverlay class="dialog-overlay" />
      <DialogContent
        class="dialog panel"
        :class="{ wide }"
        :aria-describedby="undefined"
        @open-auto-focus="focusFirst"
      >
        <div class="dialog-head">
          <DialogTitle class="serif">{{ title }}</DialogTitle>
          <DialogClose class="button" aria-label="Close"><X /></DialogClose>
        </div>
        <div class="dialog-body" tabindex="0" role="group" :aria-label="title"><slot /></div>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.dialog-overlay {
  position: fixed;
  z-index: 50;
  inset: 0;
  background: rgb(4 8 16 / 70%);
}

.dialog {
  position: fixed;
  z-index: 50;
  top: 50%;
  left: 50%;
  display: flex;
  flex-direction: column;
  width: min(32rem, 100vw - 1rem);
  max-height: calc(100dvh - 2rem);
  box-shadow: var(--shadow);
  translate: -50% -50%;
}

.dialog.wide {
  width: min(62rem, 100vw - 1rem);
}

.dialog-head {
  display: flex;
  gap: 1rem;
  align-items: center;
  justify-content: space-between;
  padding: 0.9rem 1.1rem 0.5rem;
}

.dialog-head h2 {
  font-size: 1.3rem;
  overflow-wrap: anywhere;
}

.dialog-body {
  position: relative;
  min-height: 0;
  padding: 0.3rem 1.1rem 1.1rem;
  overflow: auto;
  border-radius: var(--radius);
  outline-offset: -2px;
}
</style>
