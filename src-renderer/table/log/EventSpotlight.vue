<script setup lang="ts">
import { onKeyStroke, useEventListener, useTimeoutFn } from '@vueuse/core'
import { ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { LogEntry } from '../../../src-main/host/messages/table.ts'
import { useLogStore } from '../../stores/log.ts'
import { useSettingsStore } from '../../stores/settings.ts'
import { useTableStore } from '../../stores/table.ts'
import { afterPaint } from '../../ui/frames.ts'
import GameIcon from '../../ui/GameIcon.vue'
import SentenceText from '../../ui/SentenceText.vue'
import { primaryId } from '../decision/primary.ts'
import DiceFaces from './DiceFaces.vue'
import { concerns, diceIn, lastWord, worthShowing } from './news.ts'

const table = useTableStore()
const settings = useSettingsStore()
const shown = shallowRef<LogEntry>()
let queue: LogEntry[] = []
const timer = useTimeoutFn(showNext, () => settings.beat, { immediate: false })
const spotlight = useTemplateRef<HTMLElement>('spotlight')
const isInTheWay = ref(false)

function showNext(): void {
  shown.value = queue.shift()
  isInTheWay.value = false
  if (shown.value) timer.start()
}

/** Nothing waits its turn behind an open decision, and the viewer's own roll is never cut short. */
function keepUp(): void {
  const { decision, viewer } = table.update
  if (decision) {
    const isOwnShown = shown.value !== undefined && concerns(viewer, shown.value)
    const last = isOwnShown ? undefined : lastWord(queue, viewer)
    queue = last ? [last] : []
    if (!isOwnShown) showNext()
  } else if (!shown.value) showNext()
}

function skip(): void {
  queue = []
  shown.value = undefined
}

/** It takes no pointer events, so it cannot use `:hover`. */
function notePointer({ clientX: x, clientY: y }: MouseEvent): void {
  const box = spotlight.value?.getBoundingClientRect()
  isInTheWay.value = !!box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom
}

useLogStore().onTold((entries) => {
  if (settings.beat === 0) return
  queue = worthShowing([...queue, ...entries], table.update.viewer)
  keepUp()
})
// The lines that came with a decision are told a frame later, and must be among those to choose from.
watch(
  () => table.update.decision?.id,
  () => afterPaint(keepUp),
)
useLogStore().onNewReader(skip)
table.onMove(skip)
useEventListener('pointerdown', ({ target }) => {
  // The primary button skips with its move.
  if (!(target as Element).matches(`#${primaryId}:not([aria-disabled='true'])`)) skip()
})
useEventListener('mousemove', notePointer, { passive: true })
onKeyStroke('Escape', skip)
</script>

<template>
  <!-- The log says all this to a screen reader, and clicks pass through to the board. -->
  <div class="stage" aria-hidden="true">
    <div
      v-if="shown"
      :key="shown.id"
      ref="spotlight"
      class="spotlight panel"
      :class="{ 'in-the-way': isInTheWay }"
      :style="{ borderColor: table.update.seats[shown.actor ?? -1]?.colour }"
    >
      <DiceFaces v-if="diceIn(shown).length > 0" :line="shown" />
      <span v-else-if="shown.icon" class="card"><GameIcon :name="shown.icon" tile /></span>
      <SentenceText :sentence="shown.sentence" plain />
    </div>
  </div>
</template>

<style scoped>
.stage {
  position: absolute;
  z-index: 20;
  inset: var(--spotlight-inset, 0.25rem);
  display: grid;
  place-items: var(--spotlight-place, center);
  pointer-events: none;
}

.spotlight {
  display: flex;
  gap: 0.75rem;
  align-items: center;
  max-width: min(26rem, 100%);
  padding: 0.6rem 0.9rem;
  background: var(--ground);
  box-shadow: var(--shadow);
  animation: rise var(--motion) ease-out;
}

.in-the-way {
  opacity: 0.15;
}

.card {
  display: grid;
  padding: 0.2rem 0.2rem 0.9rem;
  border-radius: 0.6rem;
  background: var(--paper);
  animation: turn-up calc(2 * var(--motion)) ease-out;
}

@keyframes rise {
  from {
    translate: 0 0.75rem;
  }
}

@keyframes turn-up {
  from {
    transform: perspective(20rem) rotateY(110deg);
  }
}
</style>
