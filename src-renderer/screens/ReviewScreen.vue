<script setup lang="ts">
import { BadgeCheck, History } from '@lucide/vue'
import { ProgressIndicator, ProgressRoot } from 'reka-ui'
import { computed } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import { useCatalogStore } from '../stores/catalog.ts'
import EmptyState from '../ui/EmptyState.vue'
import { countIn } from './query.ts'
import ChanceChart from './replay/ChanceChart.vue'
import CostlyCard from './replay/CostlyCard.vue'
import { useReview } from './replay/reviewing.ts'
import CannotOpen from './saves/CannotOpen.vue'
import ScreenFrame from './ScreenFrame.vue'

const props = defineProps<{ id: string }>()
const route = useRoute()
const router = useRouter()
const catalog = useCatalogStore()
const { game, review, failure, start } = useReview(
  () => props.id,
  () => countIn(route, 'seat'),
)

const seat = computed({
  get: () => review.value?.seat ?? 0,
  set: (next) => void router.replace({ query: { seat: next } }),
})
const percent = computed(() => Math.round(100 * (review.value?.progress ?? 0)))
const replayAt = (frame: number) => `/replay/${props.id}?frame=${frame}&seat=${seat.value}`
</script>

<template>
  <CannotOpen v-if="failure" :id :reason="failure" @repaired="start" />
  <ScreenFrame
    v-else
    eyebrow="Review"
    :title="game?.name ?? 'Opening the game…'"
    :width="72"
    :back="{ label: 'Result', to: `/table/${id}/result` }"
  >
    <template #actions>
      <RouterLink class="button large" :to="replayAt(0)"><History />Replay</RouterLink>
    </template>
    <template v-if="game && review">
      <section class="chances panel">
        <h2 class="label">Chance of winning by {{ catalog.game(game.game)?.roundNoun }}</h2>
        <ChanceChart :review :seats="game.seats" />
      </section>
      <div class="whose">
        <h2 id="costliest" class="serif">Costliest decisions</h2>
        <select v-model="seat" class="input" aria-label="Whose decisions">
          <option v-for="({ name }, index) in game.seats" :key="index" :value="index">{{ name }}</option>
        </select>
        <p class="dim">Each is judged only on what that player could know.</p>
      </div>
      <div aria-live="polite">
        <div v-if="review.trouble" class="working panel">
          <p class="bad">{{ review.trouble }}</p>
          <button class="button" @click="start">Try again</button>
        </div>
        <div v-else-if="!review.costliest" class="working panel">
          <p class="dim">Hard is going through the decisions.</p>
          <ProgressRoot class="track" :model-value="percent" :get-value-label="() => 'Review'">
            <ProgressIndicator class="done" :style="{ width: `${percent}%` }" />
          </ProgressRoot>
        </div>
        <ol v-else-if="review.costliest.length > 0" aria-labelledby="costliest">
          <CostlyCard
            v-for="(decision, index) in review.costliest"
            :key="decision.frame"
            :decision
            :rank="index + 1"
            :link="replayAt(decision.frame)"
          />
        </ol>
        <EmptyState v-else :icon="BadgeCheck" title="Nothing to regret">
          Hard found no move that it would clearly have made better.
        </EmptyState>
      </div>
    </template>
  </ScreenFrame>
</template>

<style scoped>
.chances {
  display: grid;
  flex: 1 0 15rem;
  grid-template-rows: auto 1fr;
  gap: 0.75rem;
  max-height: 24rem;
  padding: 0.8rem 1rem;
}

.whose {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem 1rem;
  align-items: center;
}

.whose h2 {
  font-size: 1.3rem;
}

select {
  width: 10rem;
}

ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  gap: 0.75rem;
}

.working {
  display: grid;
  gap: 0.8rem;
  align-content: center;
  justify-items: center;
  min-height: 12rem;
  padding: 1rem;
}

.track {
  width: min(24rem, 100%);
  overflow: hidden;
  border-radius: 1rem;
  background: var(--line);
}

.done {
  height: 0.5rem;
  background: var(--attention);
  transition: width var(--motion);
}
</style>
