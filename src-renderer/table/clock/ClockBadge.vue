<script setup lang="ts">
import { Pause, Timer } from '@lucide/vue'
import { computed, watch } from 'vue'
import { useLanStore } from '../../lan/store.ts'
import { useClockStore } from '../../stores/clock.ts'
import { useHostStore } from '../../stores/host.ts'
import { useSettingsStore } from '../../stores/settings.ts'
import { useTableStore } from '../../stores/table.ts'
import { playCue } from '../../ui/sound.ts'
import { onAClock } from '../../ui/words.ts'

/** The page's own time, or else that of whoever is asked. The host presses it to pause. */
const clock = useClockStore()
const host = useHostStore()
const lan = useLanStore()
const settings = useSettingsStore()
const { update } = useTableStore()

const asked = computed(() => clock.countdowns.find(({ seat }) => seat === update.toAct))
const own = computed(() =>
  [asked.value, ...clock.countdowns].find((countdown) => countdown && update.held.includes(countdown.seat)),
)
const shown = computed(() => own.value ?? asked.value)
const isWarned = computed(() => own.value?.isWarned ?? false)
const whose = computed(() =>
  own.value ? 'Your time' : `${update.seats[shown.value?.seat ?? -1]?.name ?? 'Nobody'}’s time`,
)
const action = computed(() => (clock.card?.paused ? 'Start the clock' : 'Pause the clock'))

watch(isWarned, (warned) => warned && settings.current?.sound && playCue('hurry'))

function press(): void {
  if (lan.isOwner) void host.ask('clock.pause', { id: update.id, paused: !clock.card?.paused })
}
</script>

<template>
  <template v-if="clock.card">
    <component
      :is="lan.isOwner ? 'button' : 'p'"
      class="clock"
      :class="{ button: lan.isOwner, warned: isWarned, paused: clock.card.paused, dim: !own?.isRunning }"
      :title="lan.isOwner ? action : whose"
      @click="press"
    >
      <span v-if="lan.isOwner" class="visually-hidden">{{ action }}. </span>
      <span class="visually-hidden">{{ clock.card.paused ? 'Paused' : whose }}: </span>
      <component :is="clock.card.paused ? Pause : Timer" />
      <span role="timer">{{ onAClock(shown?.seconds ?? clock.card.seconds) }}</span>
    </component>
    <span class="visually-hidden" role="alert">{{ isWarned ? 'Your time is nearly up.' : '' }}</span>
  </template>
</template>

<style scoped>
.clock {
  display: inline-flex;
  gap: 0.3rem;
  align-items: center;
  padding: 0.25rem 0.5rem;
  border-radius: var(--radius-sm);
  font-size: var(--text-sm);
  font-weight: 650;
}

.warned {
  background: var(--bad);
  color: var(--ink);
}

@container table (width < 30rem) {
  .clock:not(.paused) svg {
    display: none;
  }
}
</style>
