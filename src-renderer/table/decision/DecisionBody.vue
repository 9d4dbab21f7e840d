<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { useDraftStore } from '../../stores/draft.ts'
import GameIcon from '../../ui/GameIcon.vue'
import SentenceText from '../../ui/SentenceText.vue'
import OptionCards from './OptionCards.vue'
import OptionMenu from './OptionMenu.vue'
import './options.css'
import PanelHeading from './PanelHeading.vue'
import TableStatus from './TableStatus.vue'

const draft = useDraftStore()
const body = useTemplateRef<HTMLElement>('body')

watch(
  [() => draft.key, () => draft.option?.id],
  ([key], [previousKey]) => {
    if (key !== previousKey) return body.value?.scrollTo({ top: 0 })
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
    :data-decision="draft.decision?.id"
  >
    <div v-if="draft.decision" :key="draft.decision.id" class="content">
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
      <OptionMenu v-if="draft.decision.layout === 'menu'" />
      <OptionCards v-else />
    </div>
    <TableStatus v-else />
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

.notes {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem 0.7rem;
  font-size: var(--text-sm);
}
</style>
