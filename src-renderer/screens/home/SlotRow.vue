<script setup lang="ts">
import { Play } from '@lucide/vue'
import { useTimeAgo } from '@vueuse/core'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { SlotCard } from '../../../src-main/host/messages/library.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import GameIcon from '../../ui/GameIcon.vue'
import PlayerMark from '../../ui/PlayerMark.vue'

/** The leading one is the game that Continue opens. */
const props = defineProps<{ saved: SlotCard; leading?: boolean }>()
const router = useRouter()
const catalog = useCatalogStore()
const info = computed(() => catalog.game(props.saved.game))
const when = useTimeAgo(() => props.saved.savedAt)
</script>

<template>
  <div class="slot panel" :class="{ leading }">
    <GameIcon class="icon" name="game" :game="saved.game" tile />
    <div :id="`slot-${saved.id}`" class="words">
      <p class="name serif">{{ saved.name }}</p>
      <p class="facts dim">
        <span>{{ info?.roundNoun }} {{ saved.round }} · {{ when }}</span>
        <span v-for="(score, seat) in saved.standings" :key="seat" class="standing">
          <PlayerMark :seat :seats="saved.seats" />
          <template v-if="leading">{{ catalog.score(saved.game, score) }}</template>
        </span>
      </p>
    </div>
    <button
      class="button"
      :class="{ 'large primary': leading }"
      :aria-describedby="`slot-${saved.id}`"
      @click="router.push(`/table/${saved.id}`)"
    >
      <Play />{{ leading ? 'Continue' : 'Open' }}
    </button>
  </div>
</template>

<style scoped>
.name {
  overflow-wrap: anywhere;
}

.slot {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem;
  align-items: center;
  padding: 0.5rem 0.75rem;
}

.leading {
  padding: 1rem;
  border-color: var(--attention);
}

.words {
  flex: 1000 1 8rem;
  min-width: 0;
}

.leading .words {
  flex-basis: 14rem;
}

.leading .icon,
.leading .name {
  font-size: 1.3rem;
}

.facts {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem 0.3rem;
  align-items: center;
  font-size: var(--text-sm);
}

.leading .facts {
  column-gap: 0.8rem;
}

.standing {
  display: flex;
  gap: 0.3rem;
  align-items: center;
}

.button {
  flex: 1 0 auto;
}
</style>
