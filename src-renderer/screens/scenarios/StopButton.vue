<script setup lang="ts">
import { Check, Lock, Play } from '@lucide/vue'
import { computed } from 'vue'
import type { StopCard } from '../../../src-main/host/messages/scenarios.ts'
import MedalIcon from '../../ui/MedalIcon.vue'
import { medalNames, medalsUpTo } from '../../ui/medals.ts'
import type { Side } from './label-sides.ts'

/** With a `side`, it is a disc on the map with its label there. Without, it is a row of a list. */
const props = defineProps<{ stop: StopCard; chosen: boolean; side?: Side }>()
const medal = computed(() => props.stop.briefing.best?.medal)
const colour = computed(() => props.stop.briefing.seats.find(({ bot }) => !bot)?.colour)
const status = computed(() => (medal.value ? medalNames[medal.value] : props.stop.isOpen ? 'Open' : 'Locked'))
</script>

<template>
  <button
    class="stop"
    :class="[side ?? 'row', { pinned: side, locked: !stop.isOpen }]"
    :aria-pressed="chosen"
  >
    <span class="disc" :style="stop.isOpen ? { background: colour } : undefined">
      <component :is="medal ? Check : stop.isOpen ? Play : Lock" />
    </span>
    <span class="words">
      <b class="serif">{{ stop.briefing.name }}</b>
      <span class="under dim">
        <span>{{ stop.caption }}</span>
        <template v-if="stop.isOpen">
          <MedalIcon
            v-for="each in medalsUpTo(medal)"
            :key="each.medal"
            :medal="each.medal"
            :unlit="!each.won"
          />
        </template>
      </span>
    </span>
    <span class="visually-hidden">{{ status }}</span>
  </button>
</template>

<style scoped>
.disc {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.25rem;
  height: 2.25rem;
  border: 2px solid var(--ground);
  border-radius: 50%;
  background: var(--raised);
  color: var(--ink);
}

.locked,
.locked .disc {
  color: var(--dim);
}

[aria-pressed='true'] .disc {
  border-color: var(--attention);
  box-shadow: 0 0 0 0.4rem color-mix(in srgb, var(--attention) 35%, transparent);
}

.stop:hover .disc {
  filter: brightness(1.15);
}

.under {
  display: flex;
  gap: 0.1rem;
  align-items: center;
  font-size: var(--text-sm);
}

.under span {
  margin-right: 0.25rem;
}

.row {
  display: flex;
  gap: 0.7rem;
  align-items: center;
  padding: 0.5rem;
  border-radius: var(--radius-sm);
}

.row[aria-pressed='true'] {
  background: var(--panel);
}

.pinned {
  position: absolute;
  border-radius: 50%;
  translate: -50% -50%;
}

.pinned[aria-pressed='true'],
.pinned:is(:hover, :focus-visible) {
  z-index: 1;
}

.pinned .words {
  position: absolute;
  padding: 0.15rem 0.45rem;
  border-radius: var(--radius-sm);
  background: color-mix(in srgb, var(--ground) 85%, transparent);
  line-height: 1.25;
  white-space: nowrap;
}

.right .words,
.left .words {
  top: 50%;
  translate: 0 -50%;
}

.below .words,
.above .words {
  left: 50%;
  translate: -50%;
}

.right .words {
  left: calc(100% + 0.25rem);
}

.left .words {
  right: calc(100% + 0.25rem);
}

.below .words {
  top: calc(100% + 0.25rem);
}

.above .words {
  bottom: calc(100% + 0.25rem);
}
</style>
