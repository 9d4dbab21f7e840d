<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import type { GlobalPanel } from '../../../src-main/games/global-resolution/present/board-types.ts'
import GameIcon from '../../ui/GameIcon.vue'
import RuleLink from '../../ui/RuleLink.vue'

const { cards } = defineProps<{ cards: GlobalPanel[] }>()

const box = useTemplateRef<HTMLElement>('box')
const { width } = useElementSize(box)
const narrowestFullCard = 235
const crowded = computed(() => cards.length > 1 && width.value < cards.length * narrowestFullCard)

watch(
  () => cards.find(({ current }) => current)?.entry,
  async () => {
    await nextTick()
    const card = box.value?.querySelector<HTMLElement>('.current')
    if (card) box.value?.scrollTo({ left: card.offsetLeft - card.offsetWidth })
  },
)
</script>

<template>
  <div ref="box" class="globals" :class="{ crowded }">
    <p v-if="cards.length === 0" class="empty dim">
      No Peace Talks, Humanitarian Aid or Technology card is open.
    </p>
    <ol v-else :style="{ '--half': Math.ceil(cards.length / 2) }">
      <li v-for="card in cards" :key="card.entry">
        <RuleLink
          class="global panel"
          :class="{ current: card.current }"
          :entry="card.entry"
          :title="`${card.name}: ${card.status}`"
        >
          <GameIcon :name="card.icon" tile />
          <b class="truncate">{{ card.name }}</b>
          <span v-if="crowded" class="figure dim">{{ card.figure }}</span>
          <span v-else class="status dim truncate">{{ card.status }}</span>
          <span v-if="card.markers" class="markers">
            <i
              v-for="marker in card.markers.needed"
              :key="marker"
              :class="{ placed: marker <= card.markers.placed }"
            />
          </span>
        </RuleLink>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.globals {
  position: relative;
  display: grid;
  min-height: 3.75rem;
  overflow-x: auto;
}

.empty {
  align-self: center;
  font-size: var(--text-sm);
}

ol {
  display: grid;
  grid-auto-columns: minmax(0, 18rem);
  grid-auto-flow: column;
  gap: 0.5rem;
}

li {
  display: grid;
}

.global {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0 0.6rem;
  align-content: center;
  padding: 0.3rem 0.6rem;
  font-size: var(--text-sm);
  text-decoration: none;
}

.global:hover {
  background: var(--raised);
}

.current {
  border-color: var(--attention);
  box-shadow: inset 0 0 0 1px var(--attention);
}

.game-icon {
  grid-row: span 3;
  align-self: center;
  font-size: 1.05rem;
}

.status {
  font-size: var(--text-xs);
}

.markers {
  display: flex;
  gap: 2px;
  height: 0.35rem;
  margin-top: 0.2rem;
}

.markers i {
  flex: 1;
  border-radius: 2px;
  background: rgb(255 255 255 / 14%);
  transition: background var(--motion);
}

.markers .placed {
  background: var(--attention);
}

.crowded ol {
  grid-auto-flow: row;
  grid-template-columns: repeat(auto-fill, minmax(max(10.25rem, 100% / var(--half) - 0.25rem), 1fr));
  gap: 0.25rem;
  align-content: end;
}

.crowded .global {
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 0 0.3rem;
  align-items: center;
  min-height: 1.75rem;
  padding: 0.1rem 0.35rem 0.1rem 0.2rem;
  border-radius: var(--radius-sm);
  font-size: var(--text-xs);
}

.crowded b {
  font-weight: 600;
}

.crowded .global:has(.markers) .game-icon {
  grid-row: span 2;
}

.crowded .game-icon {
  grid-row: auto;
  font-size: 0.625rem;
}

.crowded .markers {
  grid-column: span 2;
  gap: 0;
  height: 2px;
  margin: 0;
}

/* A low board has room for two rows only, and the rest scroll sideways. */
@container board (width >= 35rem) and (height < 30rem) {
  .crowded ol {
    grid-auto-columns: minmax(9.5rem, 1fr);
    grid-auto-flow: column;
    grid-template: repeat(2, auto) / none;
  }
}
</style>
