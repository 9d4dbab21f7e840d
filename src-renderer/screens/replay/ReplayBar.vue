<script setup lang="ts">
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  GitBranch,
} from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { useHostStore } from '../../stores/host.ts'
import { useReplayStore } from '../../stores/replay.ts'
import { useTableStore } from '../../stores/table.ts'
import { singly } from '../../ui/singly.ts'

const router = useRouter()
const host = useHostStore()
const table = useTableStore()
const replay = useReplayStore()

const frame = computed({ get: () => replay.place.frame, set: (next) => void replay.go({ frame: next }) })
const where = computed(() => `Step ${replay.shown?.index ?? 0} of ${replay.last}`)
const refusal = computed(() => replay.shown?.playOnRefusal)

const controls = computed(() => {
  const backwards = [
    { label: 'To the start', icon: ChevronFirst, run: () => replay.go({ frame: 0 }) },
    { label: 'Back a round', icon: ChevronsLeft, run: () => replay.skipRound(-1) },
    { label: 'Back a step', icon: ChevronLeft, run: () => replay.step(-1) },
  ]
  const forwards = [
    { label: 'On a step', icon: ChevronRight, run: () => replay.step(1) },
    { label: 'On a round', icon: ChevronsRight, run: () => replay.skipRound(1) },
    { label: 'To the end', icon: ChevronLast, run: () => replay.go({ frame: replay.last }) },
  ]
  return [
    ...backwards.map((control) => ({ ...control, isOff: frame.value === 0 })),
    ...forwards.map((control) => ({ ...control, isOff: frame.value === replay.last })),
  ]
})

const playOn = singly(async () => {
  if (refusal.value) return
  const game = await host.ask('replay.playOn', replay.place)
  if (game) await router.push(`/table/${game.id}`)
})
</script>

<template>
  <div class="bar">
    <p class="where dim">
      <span>{{ table.update.progress.round }}</span><span>{{ where }}</span>
    </p>
    <input
      v-model.number="frame"
      type="range"
      :max="replay.last"
      aria-label="Step"
      :aria-valuetext="`${where}, ${table.update.progress.round}`"
    />
    <div class="controls" data-repeats>
      <button
        v-for="{ label, icon, run, isOff } in controls"
        :key="label"
        class="button"
        :aria-label="label"
        :title="label"
        :aria-disabled="isOff"
        @click="run"
      >
        <component :is="icon" />
      </button>
    </div>
    <button
      class="button large primary"
      aria-describedby="play-on"
      :aria-disabled="Boolean(refusal)"
      @click="playOn"
    >
      <GitBranch />Play on from here
    </button>
    <p id="play-on" class="dim">
      {{ refusal ?? 'A new saved game, with fresh dice. This one stays as it is.' }}
    </p>
  </div>
</template>

<style scoped>
.bar {
  display: grid;
  flex: none;
  gap: 0.4rem;
  padding: 0.3rem 0.875rem 0.6rem;
  font-size: var(--text-sm);
}

.where,
.controls {
  display: flex;
  gap: 0.3rem;
  justify-content: space-between;
}

input {
  height: 1.5rem;
  margin: 0;
  accent-color: var(--attention);
}

.controls .button {
  flex: 1;
  min-height: max(2.25rem, var(--target));
  padding-inline: 0;
  font-size: var(--text-lg);
}

#play-on {
  font-size: var(--text-xs);
  text-align: center;
}
</style>
