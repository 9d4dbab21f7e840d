<script setup lang="ts">
import { ChartLine, History, Map as MapIcon, Medal, RotateCcw, Trophy } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import type { Seat } from '../../src-main/engine/game.ts'
import { useLanStore } from '../lan/store.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import { useHostStore } from '../stores/host.ts'
import { useTableStore } from '../stores/table.ts'
import CourseChart from '../table/CourseChart.vue'
import { verdict } from '../table/verdict.ts'
import PlayerMark from '../ui/PlayerMark.vue'
import { singly } from '../ui/singly.ts'
import { ordinals } from '../ui/words.ts'
import ScenarioActions from './scenarios/ScenarioActions.vue'
import ScenarioResult from './scenarios/ScenarioResult.vue'
import ScreenFrame from './ScreenFrame.vue'

const router = useRouter()
const host = useHostStore()
const lan = useLanStore()
const catalog = useCatalogStore()
const table = useTableStore()
const info = computed(() => catalog.game(table.update.game))
const chartTitle = computed(
  () => `${info.value?.score.name ?? ''} by ${info.value?.roundNoun.toLowerCase() ?? ''}`,
)
const score = (amount: number) => catalog.score(table.update.game, amount)

/** What a name leaves unsaid, such as "Japan · You" or "Hard AI". */
function aboutSeat(seat: Seat): string {
  const card = table.update.seats[seat]
  const { name, side } = card ?? {}
  const sideName = info.value?.sides.find(({ id }) => id === side)?.name
  const holder = seat === table.update.viewer ? 'You' : card && catalog.botName(card)
  return [sideName, holder].filter((word) => word && word !== name).join(' · ')
}

const ranking = computed(() => {
  const { result, seats } = table.update
  if (!result) return []
  return result.scorecards
    .map((card, seat) => ({
      ...card,
      seat,
      name: seats[seat]?.name,
      total: result.scores[seat] ?? 0,
      place: result.places[seat] ?? 0,
      won: result.winners.includes(seat),
    }))
    .sort((one, other) => one.place - other.place)
})

watchEffect(() => {
  if (!table.update.result) void router.replace(`/table/${table.update.id}`)
})

const rematch = singly(async () => {
  const next = await host.ask('table.rematch', {})
  if (next) await router.push(`/table/${next.id}`)
})
</script>

<template>
  <ScreenFrame
    :eyebrow="`${table.update.scenario?.name ?? info?.name} · Result`"
    :title="verdict(table.update)"
    :width="72"
    :back="{ label: lan.isOwner ? 'Home' : 'Lobby', to: '/' }"
  >
    <template #actions>
      <RouterLink class="button large" :to="`/table/${table.update.id}`"><MapIcon />Final board</RouterLink>
      <template v-if="lan.isOwner">
        <RouterLink class="button large" :to="`/replay/${table.update.id}`"><History />Replay</RouterLink>
        <RouterLink
          v-if="!table.update.scenario?.isPuzzle"
          class="button large"
          :to="`/review/${table.update.id}`"
          ><ChartLine />Debrief</RouterLink
        >
        <RouterLink
          v-if="table.update.campaign"
          class="button large primary"
          :to="`/campaign/${table.update.campaign}`"
          ><Medal />Back to the campaign</RouterLink
        >
        <ScenarioActions
          v-else-if="table.update.scenario"
          :scenario="table.update.scenario"
          @again="rematch"
        />
        <button v-else class="button large primary" @click="rematch"><RotateCcw />Rematch</button>
      </template>
      <RouterLink v-else-if="table.update.campaign" class="button large primary" to="/"
        ><Medal />Back to the campaign</RouterLink
      >
    </template>
    <p v-if="table.update.result?.stopped" class="dim">The game was stopped early, by agreement.</p>
    <p v-else-if="table.update.result?.playedOut === false" class="dim">
      The game stopped at its round limit.
    </p>
    <ScenarioResult v-if="table.update.scenario" :scenario="table.update.scenario" />
    <ol class="ranking" :class="{ crowded: ranking.length > 4 }" aria-label="Scores">
      <li v-for="player in ranking" :key="player.seat" class="panel" :class="{ won: player.won }">
        <p class="place label">
          <Trophy v-if="player.won" />{{ player.won ? 'Winner' : ordinals[player.place] }}
          <span class="about">{{ aboutSeat(player.seat) }}</span>
        </p>
        <div class="who serif">
          <PlayerMark :seat="player.seat" />
          <h2>{{ player.name }}</h2>
          <p class="total">{{ score(player.total) }}</p>
        </div>
        <dl>
          <div v-for="({ label, amount }, index) in player.lines" :key="index">
            <dt class="dim">{{ label }}</dt>
            <dd :class="{ bad: amount < 0 }">{{ score(amount) }}</dd>
          </div>
        </dl>
        <p v-if="player.note" class="note">{{ player.note }}</p>
      </li>
    </ol>
    <section class="course panel">
      <h2 class="label">{{ chartTitle }}</h2>
      <CourseChart :label="chartTitle" />
    </section>
  </ScreenFrame>
</template>

<style scoped>
.ranking {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
  gap: 0.75rem;
}

.ranking.crowded {
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
}

li,
.course {
  padding: 0.8rem 1rem;
}

.won {
  border-color: var(--attention);
  background: linear-gradient(color-mix(in srgb, var(--attention) 13%, var(--panel)), var(--panel) 6rem);
}

.place,
.who,
dl div {
  display: flex;
  gap: 0.4rem;
  align-items: center;
}

dl div {
  align-items: baseline;
  margin-bottom: 0.2rem;
}

.won .place,
.total,
.note {
  color: var(--attention);
}

.about {
  margin-left: auto;
  text-align: right;
}

.who {
  flex-wrap: wrap;
  margin-block: 0.2rem 0.5rem;
  padding-bottom: 0.5rem;
  border-bottom: 1px solid var(--line);
  font-size: 1.1rem;
}

.who h2,
dt {
  flex: 1;
  font: inherit;
  overflow-wrap: anywhere;
}

/* A long name keeps its words whole, and sends the total to the next line. */
.who h2 {
  max-width: calc(100% - 2rem);
  overflow-wrap: break-word;
}

.total {
  margin-left: auto;
  font-size: 1.35rem;
}

dl,
.note {
  font-size: var(--text-sm);
  line-height: 1.25;
}

.course {
  display: grid;
  flex: 1 0 15rem;
  grid-template-rows: auto 1fr;
  gap: 0.5rem;
  max-height: 26rem;
}
</style>
