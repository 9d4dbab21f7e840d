<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { computed } from 'vue'
import { useLanStore } from '../lan/store.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import { useClockStore } from '../stores/clock.ts'
import { useTableStore } from '../stores/table.ts'
import PlayerMark from '../ui/PlayerMark.vue'
import { onAClock } from '../ui/words.ts'

const catalog = useCatalogStore()
const clock = useClockStore()
const lan = useLanStore()
const { update } = useTableStore()

function statusOf(seat: number): string | undefined {
  if (update.seats[seat]?.conceded) return 'Conceded'
  const presence = lan.presence(update.id, seat)
  if (!update.result && !update.seats[seat]?.bot && presence !== 'here')
    return presence === 'free' ? 'Free seat' : 'Away'
  if (update.waitingFor.includes(seat)) return seat === update.toAct ? 'To move' : 'Planning'
  return update.ready.includes(seat) ? 'Ready' : undefined
}

const ranked = computed(() => {
  const { seats, course, placesNow, game } = update
  const sides = catalog.game(game)?.sides
  return seats
    .map((card, seat) => {
      const { name, side } = card
      const score = course.at(-1)?.[seat] ?? 0
      const sideName = sides?.find(({ id }) => id === side)?.name
      const about = sideName === name ? catalog.botName(card) : sideName
      const rank = placesNow[seat] ?? 0
      return { seat, name, score, about, rank, doing: statusOf(seat) }
    })
    .sort((one, other) => one.rank - other.rank)
})
const countdownOf = (seat: number) => clock.countdowns.find((countdown) => countdown.seat === seat)
</script>

<template>
  <ol aria-label="Standings">
    <li
      v-for="{ seat, name, score, about, doing } in ranked"
      :key="seat"
      :class="{
        asked: seat === update.toAct || update.result?.winners.includes(seat),
        warned: countdownOf(seat)?.isWarned,
      }"
    >
      <PlayerMark :seat aria-hidden="true" />
      <b class="name serif truncate">{{ name }}</b>
      <b class="score serif">{{ catalog.score(update.game, score) }}</b>
      <p>
        <span class="dim truncate">{{ about }}</span>
        <b v-if="update.result?.winners.includes(seat)" class="doing"><Trophy /> Winner</b>
        <b v-else-if="doing" class="doing" :class="{ good: doing === 'Ready' }">
          {{ doing }} {{ countdownOf(seat) && onAClock(countdownOf(seat)?.seconds ?? 0) }}
        </b>
      </p>
      <p v-if="update.result?.scorecards[seat]?.note" class="note dim">
        {{ update.result.scorecards[seat]?.note }}
      </p>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  gap: 0.35rem;
}

li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  column-gap: 0.5rem;
  align-items: center;
  padding: 0.4rem 0.6rem;
  border: 0.1rem solid transparent;
  border-radius: var(--radius);
  background: var(--raised);
  font-size: 1.3rem;
  line-height: 1.25;
}

.asked {
  border-color: var(--attention);
}

.warned {
  border-color: var(--bad);
}

.player-mark {
  grid-row: span 2;
}

p {
  display: flex;
  grid-column: 2 / -1;
  gap: 0.5rem;
  justify-content: space-between;
  min-height: 1.25em;
  font-size: 0.9rem;
}

.note {
  display: -webkit-box;
  overflow: hidden;
  font-size: 0.8rem;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.score,
.doing:not(.good) {
  color: var(--attention);
}

.doing {
  white-space: nowrap;
}

.doing svg {
  vertical-align: -0.15em;
}

.warned .doing {
  color: var(--bad);
}
</style>
