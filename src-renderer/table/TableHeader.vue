<script setup lang="ts">
import { BookOpen } from '@lucide/vue'

import { useCatalogStore } from '../stores/catalog.ts'
import { useRulesStore } from '../stores/rules.ts'
import { useSheetStore } from '../stores/sheet.ts'
import { useTableStore } from '../stores/table.ts'
import PhaseTrack from './PhaseTrack.vue'
import RulesInPlay from './RulesInPlay.vue'

const catalog = useCatalogStore()
const { update } = useTableStore()
const rules = useRulesStore()
const sheet = useSheetStore()
</script>

<template>
  <header>
    <div class="where">
      <h1 class="serif">{{ catalog.game(update.game)?.name }}</h1>
      <p class="round">
        {{ update.progress.round }}
        <strong v-if="update.progress.notice">{{ update.progress.notice }}</strong>
      </p>
    </div>
    <PhaseTrack :progress="update.progress" :planned="sheet.isAsked ? sheet.saved?.phases : undefined" />
    <div class="tools">
      <RulesInPlay />
      <button class="button" aria-haspopup="dialog" @click="rules.open()">
        <BookOpen /><span class="word">Rules</span>
      </button>
      <slot />
    </div>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  gap: 0.75rem;
  align-items: center;
  min-height: 3.25rem;
  padding: 0.25rem 1rem;
  border-bottom: 1px solid var(--line);
}

.where {
  display: flex;
  gap: 0 1.1rem;
  align-items: baseline;
  white-space: nowrap;
}

h1 {
  font-size: 1.25rem;
}

.round {
  color: var(--dim);
}

strong {
  margin-left: 0.3rem;
  color: var(--attention);
}

.tools {
  display: flex;
  gap: 0.375rem;
  align-items: center;
  justify-content: end;
}

@container table (width < 84rem) {
  .where {
    flex-direction: column;
    line-height: 1.2;
  }

  h1 {
    font-size: 1.05rem;
  }

  .round {
    font-size: var(--text-sm);
    white-space: normal;
  }
}

@container table (width < 68rem) {
  header {
    gap: 0.4rem;
    min-height: 2.75rem;
    padding-inline: 0.75rem;
  }

  .tools :deep(.word) {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
}

@container table (width < 30rem) {
  header {
    grid-template-columns: 1fr auto auto;
  }

  h1 {
    font-size: var(--text-md);
    white-space: normal;
  }

  header:has([role='timer']) h1 {
    position: absolute;
    clip-path: inset(50%);
    pointer-events: none;
  }

  .tools {
    gap: 0.2rem;
  }

  .tools :deep(.button) {
    padding-inline: 0.5rem;
  }
}

/* On a phone with large text, the game's name gives way to the tools. */
@container table (width < 23rem) {
  h1 {
    position: absolute;
    clip-path: inset(50%);
    pointer-events: none;
  }

  header {
    gap: 0.25rem;
    padding-inline: 0.5rem;
  }
}
</style>
