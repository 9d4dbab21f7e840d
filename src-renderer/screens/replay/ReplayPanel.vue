<script setup lang="ts">
import { History } from '@lucide/vue'
import { computed } from 'vue'
import { useCatalogStore } from '../../stores/catalog.ts'
import { useReplayStore } from '../../stores/replay.ts'
import { useTableStore } from '../../stores/table.ts'
import PanelHeading from '../../table/decision/PanelHeading.vue'
import SwitchField from '../../ui/SwitchField.vue'
import { listed } from '../../ui/words.ts'

const catalog = useCatalogStore()
const replay = useReplayStore()
const table = useTableStore()

const viewer = computed({
  get: () => replay.place.viewer,
  set: (next) => void replay.go({ viewer: next }),
})
const whoseMove = computed(() => {
  const { seats, toAct } = table.update
  return toAct === null ? 'The game is over' : `${seats[toAct]?.name ?? ''} to move`
})
const lost = computed(() => {
  const noun = catalog.game(table.update.game)?.roundNoun.toLowerCase() ?? 'round'
  const rounds = replay.info?.lostRounds.map((number) => `${noun} ${number}`) ?? []
  const waiting = replay.shown?.lost ? ' The board waits here for the next sound moment.' : ''
  return rounds.length > 0 && `Damage has cost the replay of ${listed(rounds)}.${waiting}`
})
</script>

<template>
  <section class="replay scroller" aria-label="Replay">
    <PanelHeading eyebrow="Replay" :title="table.update.name" :subtitle="whoseMove"><History /></PanelHeading>
    <template v-if="replay.info?.finished">
      <label>
        <span class="dim">Seen by</span>
        <select v-model="viewer" class="input">
          <option v-for="seat in replay.info.viewers" :key="seat" :value="seat">
            {{ seat === 'spectator' ? 'A spectator' : table.update.seats[seat]?.name }}
          </option>
        </select>
      </label>
      <SwitchField v-model="replay.showsAllHands">Show all hands</SwitchField>
    </template>
    <p v-else class="dim">
      Until the game is over, its replay shows only what
      {{ viewer === 'spectator' ? 'everyone' : 'you' }} knew.
    </p>
    <p v-if="replay.shown?.held" class="dim">
      The rules have changed since this was played. The log is as it was, and the board waits for the next
      round.
    </p>
    <p v-if="lost" class="dim">{{ lost }}</p>
    <p v-if="replay.shown?.unkept" class="dim">
      This is from the game that was played on. Only its log was kept, so the board waits for the next round.
    </p>
  </section>
</template>

<style scoped>
.replay {
  display: grid;
  gap: 0.6rem;
  align-content: start;
  padding: 0.75rem 0.875rem 0.5rem;
  font-size: var(--text-sm);
}

label {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.6rem;
  align-items: center;
}
</style>
