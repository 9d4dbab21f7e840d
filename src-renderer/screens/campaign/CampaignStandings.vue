<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { computed } from 'vue'
import type { CampaignPage } from '../../../src-main/host/messages/campaign.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import LineChart from '../../ui/LineChart.vue'
import PlayerMark from '../../ui/PlayerMark.vue'
import StyleEmblem from '../../ui/StyleEmblem.vue'
import { inHalves, ordinals } from '../../ui/words.ts'
import { colourOf, marksOf, ranked } from './players.ts'

const { page } = defineProps<{ page: CampaignPage }>()
const catalog = useCatalogStore()
const seats = computed(() => marksOf(page))

const lines = computed(() =>
  page.players.map(({ name, bot }, player) => ({
    name,
    colour: colourOf(player),
    own: !bot,
    points: page.course.map((totals, games): [number, number] => [games, totals[player] ?? 0]),
  })),
)
/** Even, so that the middle line has a whole figure. */
const high = computed(() => 2 * Math.ceil(Math.max(1, ...page.course.flat()) / 2))
const label = computed(() => {
  const stories = lines.value.map(
    ({ name, points }) => `${name} ${points.map(([, total]) => total).join(', ')}`,
  )
  return `Points by game: ${stories.join('; ')}.`
})
</script>

<template>
  <div class="standings">
    <section class="panel">
      <h2 id="standings" class="label">Standings</h2>
      <ol aria-labelledby="standings">
        <li
          v-for="{ player, name, bot, styles = {}, place, points, won } in ranked(page)"
          :key="player"
          :class="{ won }"
        >
          <span class="place dim"
            ><Trophy v-if="won" role="img" aria-label="Champion" /><template v-else>{{
              ordinals[place]
            }}</template></span
          >
          <PlayerMark :seat="player" :seats aria-hidden="true" />
          <b class="serif">{{ name }}</b>
          <small v-if="bot" class="dim"
            >{{ catalog.levelName(bot) }} <StyleEmblem v-for="style in styles" :key="style" :of="style"
          /></small>
          <span class="points serif">{{ inHalves(points) }}</span>
        </li>
      </ol>
    </section>
    <section class="chart panel">
      <h2 class="label">Points by game</h2>
      <LineChart v-if="page.course.length > 1" :label :lines :high :last="page.course.length - 1" />
      <p v-else class="dim">The chart starts once the first game is over.</p>
    </section>
  </div>
</template>

<style scoped>
.standings {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem;
}

section {
  flex: 2 1 19rem;
  min-width: 0;
  padding: 0.8rem 1rem;
}

.chart {
  display: grid;
  flex-grow: 12;
  grid-template-rows: auto 1fr;
  gap: 0.5rem;
  min-height: 12rem;
}

.chart p {
  place-self: center;
}

li {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  padding-block: 0.5rem;
  font-size: 1.05rem;
}

b {
  overflow-wrap: anywhere;
}

li + li {
  border-top: 1px solid var(--line);
}

.place,
small {
  flex: none;
  font-size: var(--text-sm);
}

.place {
  width: 1.6rem;
}

.points {
  margin-left: auto;
  font-size: 1.35rem;
}

.points,
.won .place {
  color: var(--attention);
}
</style>
