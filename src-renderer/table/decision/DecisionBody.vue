<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { useDraftStore } from '../../stores/draft.ts'
import { useEarlyStore } from '../../stores/early.ts'
import { useTableStore } from '../../stores/table.ts'
import { useScrollReset } from '../../ui/frames.ts'
import GameIcon from '../../ui/GameIcon.vue'
import PlayerMark from '../../ui/PlayerMark.vue'
import SentenceText from '../../ui/SentenceText.vue'
import SheetResults from '../sheet/SheetResults.vue'
import OptionCards from './OptionCards.vue'
import OptionColumns from './OptionColumns.vue'
import OptionMenu from './OptionMenu.vue'
import './options.css'
import PanelHeading from './PanelHeading.vue'
import StakesTable from './StakesTable.vue'
import TableStatus from './TableStatus.vue'

const draft = useDraftStore()
const early = useEarlyStore()
const table = useTableStore()
/** Where several people share the page, it must say whose decision this is. */
const decider = computed(() => (table.update.held.length > 1 ? (draft.decision?.seat ?? null) : null))
const body = useTemplateRef<HTMLElement>('body')

useScrollReset(body, () => draft.key)
watch(
  [() => draft.key, () => draft.option?.id],
  ([key], [previousKey]) => {
    if (key !== previousKey) return
    const drafted = body.value?.querySelector('.details') ?? body.value?.querySelector('.chosen')
    drafted?.scrollIntoView({ block: 'nearest' })
  },
  { flush: 'post' },
)
</script>

<template>
  <section
    ref="body"
    class="decision scroller"
    aria-label="Decision"
    tabindex="0"
    :data-kind="draft.decision?.kind"
    :data-decision="early.key ? undefined : draft.decision?.id"
    :data-curtain="table.curtained?.seat === table.update.toAct ? table.update.revision : undefined"
  >
    <div v-if="draft.decision" :key="draft.key ?? ''" class="content">
      <p v-if="decider !== null" class="decider serif">
        <PlayerMark :seat="decider" aria-hidden="true" /><span class="truncate">{{
          table.update.seats[decider]?.name
        }}</span>
      </p>
      <p v-if="table.update.hotSeat?.refusal" class="bad" role="alert">{{ table.update.hotSeat.refusal }}</p>
      <PanelHeading
        :eyebrow="draft.decision.eyebrow"
        :title="draft.decision.title"
        :subtitle="draft.decision.subtitle"
        :entry="draft.decision.entry"
      >
        <GameIcon :name="draft.decision.icon" tile />
      </PanelHeading>
      <ul v-if="draft.decision.notes.length > 0" class="notes dim">
        <li v-for="(sentence, index) in draft.decision.notes" :key="index"><SentenceText :sentence /></li>
      </ul>
      <StakesTable v-if="draft.decision.stakes" :stakes="draft.decision.stakes" />
      <OptionMenu v-if="draft.decision.layout === 'menu'" />
      <OptionColumns v-else-if="draft.options.every(({ column }) => column)" />
      <OptionCards v-else />
    </div>
    <TableStatus v-else />
    <SheetResults class="results" />
  </section>
</template>

<style scoped>
.decision {
  padding: 0.75rem 0.875rem 0.25rem;
  scroll-padding: 0.3rem;
}

.content {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
}

.results {
  margin-top: 0.6rem;
}

.notes {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem 0.7rem;
  font-size: var(--text-sm);
}

.decider {
  display: flex;
  gap: 0.45rem;
  align-items: center;
  font-size: 1.15rem;
}
</style>
