<script setup lang="ts">
import { computed } from 'vue'
import { useRulesStore } from '../../../stores/rules.ts'
import { useTableStore } from '../../../stores/table.ts'
import GameIcon from '../../../ui/GameIcon.vue'
import PlayerMark from '../../../ui/PlayerMark.vue'
import type { PlacedPin, Point } from './pin-layout.ts'
import type { Pin } from './pins.ts'

const { pin, spot, from, mapWidth, isOpen } = defineProps<{
  pin: Pin
  spot: PlacedPin
  /** Where it travels from, if it has just been handed on. */
  from: Point | null
  labelWidth: number
  mapWidth: number
  isBrief: boolean
  isCurrent: boolean
  isOpen: boolean
}>()
const emit = defineEmits<{ open: []; close: [] }>()

const rules = useRulesStore()
const table = useTableStore()
const trend = computed(
  () => ({ worse: 'getting worse', better: 'easing', handed: '' })[pin.news?.change ?? 'handed'],
)
const story = computed(() => [pin.status, trend.value].filter(Boolean).join(' · '))
/** An open label is wider, so it takes the side with more room. */
const side = computed(() => (isOpen ? (spot.x < mapWidth / 2 ? 'right' : 'left') : spot.side))

const style = computed(() => ({
  left: `${spot.x}px`,
  top: `${spot.y}px`,
  '--ring': table.update.seats[pin.holder ?? -1]?.colour,
  '--from': from ? `${from.x - spot.x}px ${from.y - spot.y}px` : undefined,
}))

/** A finger has no hover, so its first tap opens the label, and its second the rule. */
function press(): void {
  if (isOpen) rules.open(pin.entry)
  else emit('open')
}

function hover({ pointerType }: PointerEvent, isOver: boolean): void {
  if (pointerType === 'touch') return
  if (isOver) emit('open')
  else emit('close')
}

function focus({ target }: FocusEvent): void {
  if (target instanceof Element && target.matches(':focus-visible')) emit('open')
}
</script>

<template>
  <li class="pin" :class="[side, { open: isOpen, current: isCurrent, handed: from, own: pin.isOwn }]" :style>
    <button
      type="button"
      class="reaching"
      :aria-label="`${pin.name}. ${pin.note}. ${story}`"
      @click="press"
      @pointerenter="hover($event, true)"
      @pointerleave="hover($event, false)"
      @focus="focus"
      @blur="emit('close')"
      @keydown.esc="emit('close')"
    >
      <GameIcon :name="pin.icon" tile />
      <PlayerMark v-if="pin.holder !== null" :seat="pin.holder" aria-hidden="true" />
      <span v-if="trend" :key="pin.news?.id" class="trend" :class="pin.news?.change" />
    </button>
    <p v-if="isOpen" class="tag" aria-hidden="true">
      <b>{{ pin.name }}</b>
      <span v-if="pin.holder !== null" class="dim">{{ pin.note }}</span>
      <span class="dim">{{ story }}</span>
    </p>
    <p v-else-if="spot.isLabelled" class="tag" :style="{ maxWidth: `${labelWidth}px` }" aria-hidden="true">
      <b class="truncate">{{ pin.name }}</b>
      <span v-if="!isBrief" class="truncate dim">{{ pin.note }}</span>
    </p>
  </li>
</template>

<style scoped>
.pin {
  position: absolute;
  width: var(--pin);
  height: var(--pin);
  margin: calc(var(--pin) / -2);
  animation: arrive calc(2 * var(--motion)) ease-out;
}

.pin.handed {
  animation: travel calc(5 * var(--motion)) ease-in-out;
}

.open {
  z-index: 2;
}

button {
  position: relative;
  display: grid;
  width: 100%;
  height: 100%;
  padding: 1px;
  border-radius: 50%;
  cursor: help;
  pointer-events: auto;
}

.game-icon {
  width: 100%;
  height: 100%;
  border: 2px solid var(--ring, var(--text));
  border-radius: 50%;
  box-shadow: 0 0 0 1px var(--ground);
  font-size: 0.75rem;
}

.current button {
  box-shadow: 0 0 0 0.3rem rgb(242 193 78 / 55%);
}

.player-mark {
  position: absolute;
  right: -0.1rem;
  bottom: -0.1rem;
  box-shadow: 0 0 0 1px var(--ground);
  font-size: 0.55rem;
}

/* It points down for worse and up for better. */
.trend {
  position: absolute;
  top: -0.15rem;
  right: -0.15rem;
  width: 0.65rem;
  height: 0.55rem;
  background: var(--good);
  clip-path: polygon(50% 0, 100% 100%, 0 100%);
  animation: strike calc(3 * var(--motion)) ease-out;
}

.worse {
  background: var(--bad);
  clip-path: polygon(0 0, 100% 0, 50% 100%);
}

.tag {
  position: absolute;
  top: 50%;
  display: grid;
  width: max-content;
  padding: 0.15rem 0.35rem;
  border-radius: 0.375rem;
  background: rgb(10 18 32 / 88%);
  font-size: var(--text-xs);
  font-variant-numeric: normal;
  line-height: 0.85rem;
  transform: translateY(-50%);
}

.tag b {
  font-weight: 600;
}

.own .tag {
  box-shadow: inset 0 0 0 1px var(--ring);
}

.right .tag {
  left: calc(100% + var(--pin) * var(--label-gap));
}

.left .tag {
  right: calc(100% + var(--pin) * var(--label-gap));
}

.open .tag {
  max-width: min(14rem, 42cqw);
  padding-block: 0.3rem;
  background: var(--ground);
  box-shadow: 0 0 0 1px var(--dim);
}

@keyframes arrive {
  from {
    opacity: 0;
    translate: 0 -1.25rem;
  }
}

@keyframes travel {
  from {
    translate: var(--from);
  }
}

@keyframes strike {
  from {
    opacity: 0;
    scale: 4;
  }
}
</style>
