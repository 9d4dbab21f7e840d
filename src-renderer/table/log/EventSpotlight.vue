<script setup lang="ts">
import { onKeyStroke, useEventListener, useTimeoutFn } from '@vueuse/core'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { LogEntry } from '../../../src-main/host/messages/table.ts'
import { useLogStore } from '../../stores/log.ts'
import { useSettingsStore } from '../../stores/settings.ts'
import { useTableStore } from '../../stores/table.ts'
import GameIcon from '../../ui/GameIcon.vue'
import SentenceText from '../../ui/SentenceText.vue'
import { concerns, lastWord, worthShowing } from './news.ts'

const table = useTableStore()
const settings = useSettingsStore()
const shown = shallowRef<LogEntry>()
let queue: LogEntry[] = []
const timer = useTimeoutFn(showNext, () => settings.beat, { immediate: false })
const spotlight = useTemplateRef<HTMLElement>('spotlight')
const isInTheWay = ref(false)

const dice = computed(() =>
  (shown.value?.sentence ?? [])
    .filter((piece) => typeof piece !== 'string' && piece.kind === 'die')
    .slice(0, 6),
)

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

useLogStore().onNews((entries) => {
  if (settings.beat === 0) return
  queue = worthShowing([...queue, ...entries], table.update.viewer)
  // By now the update that brought the lines is on the table.
  void nextTick(keepUp)
})
watch(() => table.update.decision?.id, keepUp)
useLogStore().onNewReader(skip)
table.onMove(skip)
useEventListener('pointerdown', skip)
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
      <span v-if="dice.length > 0" class="dice">
        <span
          v-for="({ sides, face }, index) in dice"
          :key="index"
          class="die serif"
          :class="{ d20: sides > 6 }"
        >
          <span class="face">{{ face }}</span>
        </span>
      </span>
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

.dice {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0.3rem;
  align-items: center;
  max-width: 8rem;
}

.die {
  display: grid;
  place-items: center;
  width: 2.3rem;
  height: 2.3rem;
  border-radius: 0.5rem;
  background: var(--paper);
  color: var(--ink);
  font-size: 1.25rem;
  animation: tumble calc(2 * var(--motion)) ease-out;
}

/* It fades by opacity: a change of colour would repaint the page at every frame. */
.face {
  animation: settle calc(2 * var(--motion)) ease-out;
}

.d20 {
  width: 2.6rem;
  height: 2.9rem;
  clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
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

@keyframes tumble {
  from {
    rotate: -400deg;
    scale: 0.4;
  }
}

@keyframes settle {
  from {
    opacity: 0;
  }
}

@keyframes turn-up {
  from {
    transform: perspective(20rem) rotateY(110deg);
  }
}
</style>
