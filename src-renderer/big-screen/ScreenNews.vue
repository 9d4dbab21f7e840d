<script setup lang="ts">
import { computed, watch } from 'vue'
import type { LogEntry } from '../../src-main/host/messages/table.ts'
import type { LobbyPage } from '../../src-main/host/messages/lobby.ts'
import { ranked, stageOf } from '../screens/campaign/players.ts'
import { useLogStore } from '../stores/log.ts'
import { useTableStore } from '../stores/table.ts'
import DiceFaces from '../table/log/DiceFaces.vue'
import { diceIn } from '../table/log/news.ts'
import SentenceText from '../ui/SentenceText.vue'
import { inHalves } from '../ui/words.ts'

/** The headlines, beside the last roll and the last moves. Between a campaign's games, its points take their place. */
defineProps<{ lobby: LobbyPage }>()
const log = useLogStore()
const { update } = useTableStore()

const isRoll = (entry: LogEntry) => diceIn(entry).length > 0
/** An older roll is no news, and what it says of a debt or a crisis may no longer hold. */
const recent = computed(() => log.entries.slice(-20))
const roll = computed(() => recent.value.findLast(isRoll))
const moves = computed(() =>
  recent.value
    .filter((entry) => entry.weight !== 'heading' && !isRoll(entry))
    .slice(-4)
    .reverse(),
)
// Nobody here ever moves, which is when a page lets its oldest lines go.
watch(() => update.progress.round, log.markRead)
</script>

<template>
  <div class="screen-news">
    <section aria-label="Headlines">
      <h2 class="label">{{ update.headlines.title }}</h2>
      <p
        v-for="({ sentence }, index) in update.headlines.stories.slice(0, 3)"
        :key="index"
        :class="{ 'lead serif': index === 0 }"
      >
        <SentenceText :sentence plain />
      </p>
    </section>
    <section v-if="lobby.campaign && update.result" aria-label="Campaign">
      <h2 class="label">
        {{ lobby.campaign.next.kind === 'over' ? '' : 'Next:' }} {{ stageOf(lobby.campaign) }}
      </h2>
      <ol>
        <li v-for="{ player, name, points } in ranked(lobby.campaign)" :key="player">
          <span class="truncate">{{ name }}</span><b>{{ inHalves(points) }}</b>
        </li>
      </ol>
    </section>
    <section v-else aria-label="Latest">
      <h2 class="label">Latest</h2>
      <div class="moves">
        <p v-for="({ id, sentence }, index) in moves" :key="id" :class="{ dim: index > 0 }">
          <SentenceText :sentence plain />
        </p>
      </div>
      <div v-if="roll" :key="roll.id" class="roll">
        <DiceFaces :line="roll" />
        <p><SentenceText :sentence="roll.sentence" plain /></p>
      </div>
    </section>
  </div>
</template>

<style scoped>
.screen-news {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 1.5rem;
  padding: 0.6rem 1.2rem;
  border-top: 1px solid var(--line);
  line-height: 1.25;
}

/* What does not fit wraps into a column that is out of sight, so that no line is cut in half. */
section,
.moves {
  display: flex;
  flex-flow: column wrap;
  gap: 0.35rem 2rem;
  overflow: clip;
}

section > *,
.moves > * {
  width: 100%;
}

.moves {
  flex: 1 1 0;
  min-height: 1.25em;
}

.label {
  font-size: 0.85rem;
}

p {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.lead {
  font-size: 1.2rem;
}

.roll {
  display: flex;
  gap: 0.75rem;
  align-items: center;
}

.roll p {
  -webkit-line-clamp: 3;
}

ol {
  columns: 2;
  column-gap: 3.5rem;
  font-size: 1.2rem;
  line-height: 1.6;
}

li {
  display: flex;
  gap: 0.5rem;
  justify-content: space-between;
}
</style>
