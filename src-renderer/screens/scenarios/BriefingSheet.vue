<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Briefing } from '../../../src-main/host/messages/scenarios.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import { useHostStore, whenConnected } from '../../stores/host.ts'
import GameIcon from '../../ui/GameIcon.vue'
import { medalNames } from '../../ui/medals.ts'
import PlayerMark from '../../ui/PlayerMark.vue'
import BriefingText from './BriefingText.vue'
import GoalList from './GoalList.vue'

/** `figures` shows what each goal is judged by, for a scenario whose words nobody has checked. */
const props = defineProps<{ briefing: Briefing; figures?: boolean }>()
const catalog = useCatalogStore()
const host = useHostStore()
const own = computed(() => props.briefing.seats.findIndex(({ bot }) => !bot))
const rules = computed(() => catalog.rulesOf(props.briefing.game, props.briefing.rules))

/** By scenario. It takes trial games, so it is asked for only when a briefing is shown. */
const minutes = reactive(new Map<string, number>())
whenConnected(
  async () => {
    const { id } = props.briefing
    const reply = minutes.has(id) ? null : await host.request('scenarios.duration', { id })
    if (reply?.ok) minutes.set(id, reply.value.minutes)
  },
  () => props.briefing.id,
)

const facts = computed(() => {
  const { id, seats, length, puzzle } = props.briefing
  const time = minutes.has(id) && `About ${minutes.get(id)} minutes`
  return [seats[own.value]?.name, length, puzzle && 'A puzzle: the same deal at every try', time]
    .filter(Boolean)
    .join(' · ')
})

/** The figures have a row of their own. */
const holdings = computed(() =>
  [true, false]
    .map((isFigure) => props.briefing.holdings.filter(({ figure }) => Boolean(figure) === isFigure))
    .filter((row) => row.length > 0),
)

const rivals = computed(() =>
  props.briefing.seats.flatMap(({ name, bot, style }, seat) => {
    const level = catalog.levels.find(({ id }) => id === bot)?.name
    const how = props.briefing.puzzle ? 'always answers alike' : [level, style].filter(Boolean).join(' ')
    return bot ? [{ seat, text: `${name}, ${how}` }] : []
  }),
)

const best = computed(() => {
  const { best, game } = props.briefing
  if (!best) return null
  const tries = best.tries === 1 ? '1 try' : `${best.tries} tries`
  return `${best.medal ? medalNames[best.medal] : 'No medal yet'} · ${catalog.score(game, best.score)} · ${tries}`
})
</script>

<template>
  <div class="sheet">
    <p class="facts dim"><PlayerMark :seat="own" :seats="briefing.seats" aria-hidden="true" />{{ facts }}</p>
    <BriefingText>{{ briefing.text }}</BriefingText>
    <section>
      <h3 class="label">Goals</h3>
      <GoalList :goals="briefing.goals" :figures />
    </section>
    <section v-if="briefing.holdings.length > 0">
      <h3 class="label">You start with</h3>
      <ul v-for="(row, place) in holdings" :key="place" class="chips">
        <li v-for="({ label, figure, icon }, index) in row" :key="index">
          <GameIcon v-if="icon" class="glyph" :name="icon" :game="briefing.game" />{{ label }}
          <b v-if="figure">{{ figure }}</b>
        </li>
      </ul>
    </section>
    <section>
      <h3 class="label">Rivals</h3>
      <ul class="chips">
        <li v-for="{ seat, text } in rivals" :key="seat">
          <PlayerMark :seat :seats="briefing.seats" aria-hidden="true" />{{ text }}
        </li>
      </ul>
    </section>
    <section v-if="rules.length > 0">
      <h3 class="label">Optional rules</h3>
      <p v-for="{ id, name, text } in rules" :key="id" class="rule">
        <b>{{ name }}.</b> <span class="dim">{{ text }}</span>
      </p>
    </section>
    <section v-if="best">
      <h3 class="label">Your best</h3>
      <p>{{ best }}</p>
    </section>
  </div>
</template>

<style scoped>
.sheet,
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
}

.sheet {
  gap: 0.8rem;
}

.facts,
.chips,
.chips li {
  display: flex;
  gap: 0.4rem;
  align-items: center;
}

.chips {
  flex-wrap: wrap;
}

.chips li {
  flex: auto;
  padding: 0.35rem 0.45rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-sm);
  background: var(--panel);
}

.chips,
.rule {
  font-size: var(--text-sm);
}

.glyph {
  color: var(--attention);
}
</style>
