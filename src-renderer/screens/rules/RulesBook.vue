<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Chapter } from '../../../src-main/engine/reference.ts'
import { useHostStore, whenConnected } from '../../stores/host.ts'
import { counted } from '../../ui/words.ts'
import RuleEntry from './RuleEntry.vue'
import { search } from './search.ts'

const props = defineProps<{ game: string; saved?: string; entry?: string }>()
const host = useHostStore()
const chapters = shallowRef<Chapter[]>([])
const chapter = shallowRef<Chapter>()
const query = ref('')
const pages = useTemplateRef<HTMLElement>('pages')

const isSearching = computed(() => query.value.trim() !== '')
const entries = computed(() =>
  isSearching.value ? search(chapters.value, query.value) : (chapter.value?.entries ?? []),
)
const heading = computed(() => {
  if (!isSearching.value) return chapter.value?.title ?? 'Opening the rules…'
  const count = entries.value.length
  return count === 0 ? 'No rule found' : `${counted(count, 'rule')} found`
})

whenConnected(async () => {
  if (chapter.value) return
  chapters.value = (await host.ask('games.reference', { game: props.game, id: props.saved })) ?? []
  const holder = chapters.value.find((other) => other.entries.some(({ id }) => id === props.entry))
  chapter.value = holder ?? chapters.value[0]
  await nextTick()
  const sought = pages.value?.querySelector<HTMLElement>('.sought')
  sought?.focus({ preventScroll: true })
  pages.value?.scrollTo({ top: sought?.offsetTop })
})

watch(entries, () => pages.value?.scrollTo({ top: 0 }))

function turnTo(next: Chapter): void {
  chapter.value = next
  query.value = ''
}
</script>

<template>
  <div class="rules-book">
    <div class="spread">
      <input
        v-model="query"
        class="input"
        type="search"
        aria-label="Search the rules"
        placeholder="Search the rules"
      />
      <nav aria-label="Chapters">
        <button
          v-for="other in chapters"
          :key="other.title"
          :aria-current="other === chapter && !isSearching"
          @click="turnTo(other)"
        >
          {{ other.title }}
        </button>
      </nav>
      <div ref="pages" class="pages scroller" role="group" aria-labelledby="chapter-title" tabindex="0">
        <h2 id="chapter-title" class="label" aria-live="polite">{{ heading }}</h2>
        <RuleEntry
          v-for="shown in entries"
          :key="shown.id"
          :class="{ sought: shown.id === entry }"
          :entry="shown"
          :game
        />
        <p v-if="isSearching && entries.length === 0" class="empty dim">
          Try fewer words, or the name of a card.
        </p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.rules-book {
  container-type: size;
}

.spread {
  display: grid;
  grid-template: 'search pages' auto 'chapters pages' minmax(0, 1fr) / 13rem minmax(0, 1fr);
  gap: 0.6rem 1rem;
  height: 100%;
}

nav {
  display: flex;
  grid-area: chapters;
  flex-direction: column;
  gap: 0.15rem;
  overflow: auto;
}

nav button {
  flex: none;
  padding: 0.45rem 0.7rem;
  border-radius: var(--radius-sm);
  color: var(--dim);
  outline-offset: -2px;
}

nav button:hover,
nav [aria-current='true'] {
  background: var(--raised);
  color: var(--text);
}

.pages {
  grid-area: pages;
}

h2,
.empty {
  padding: 0.6rem 0.9rem 0.2rem;
}

.pages .sought {
  border-color: var(--attention);
  background: var(--raised);
}

@container (width < 36rem) {
  .spread {
    grid-template: 'search' auto 'chapters' auto 'pages' minmax(0, 1fr) / minmax(0, 1fr);
  }

  nav {
    flex-direction: row;
  }
}
</style>
