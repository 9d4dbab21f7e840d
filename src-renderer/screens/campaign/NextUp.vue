<script setup lang="ts">
import { Play, Trophy } from '@lucide/vue'
import { computed } from 'vue'
import type { CampaignPage } from '../../../src-main/host/messages/campaign.ts'
import type { LegacyChoice } from '../../../src-main/host/messages/inputs.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import GameIcon from '../../ui/GameIcon.vue'
import LegacyPick from './LegacyPick.vue'
import { stageOf } from './players.ts'
import SidePick from './SidePick.vue'

/** What the campaign is waiting for, with the one thing to do about it. */
const { page } = defineProps<{ page: CampaignPage }>()
defineEmits<{
  pick: [player: number, side: string]
  take: [player: number, choice: LegacyChoice]
  play: []
}>()
const catalog = useCatalogStore()
const leg = computed(() => (page.next.kind === 'over' ? undefined : page.legs[page.next.leg]))
const info = computed(() => leg.value && catalog.game(leg.value.game))
</script>

<template>
  <section class="next panel" aria-label="Next">
    <template v-if="page.next.kind !== 'over' && leg && info">
      <GameIcon class="emblem" name="game" :game="leg.game" tile />
      <div class="words">
        <p class="label">{{ stageOf(page) }}</p>
        <h2 class="serif">{{ info.name }}</h2>
      </div>
      <LegacyPick
        v-if="page.next.kind === 'legacy'"
        :key="`legacy ${page.next.player}`"
        :page
        :next="page.next"
        @take="(player, choice) => $emit('take', player, choice)"
      />
      <SidePick
        v-else-if="page.next.kind === 'pick'"
        :key="page.next.player"
        :page
        :next="page.next"
        :info
        @pick="(player, side) => $emit('pick', player, side)"
      />
      <button v-else class="button large primary" @click="$emit('play')">
        <Play />{{ page.next.kind === 'play' ? 'Resume' : 'Play' }} game {{ page.next.leg + 1 }}
      </button>
    </template>
    <template v-else>
      <Trophy class="cup" />
      <div class="words">
        <p class="label">After {{ page.legs.length }} games</p>
        <h2 class="serif">{{ stageOf(page) }}</h2>
      </div>
    </template>
  </section>
</template>

<style scoped>
.next {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem;
  align-items: center;
  padding: 1rem;
  border-color: var(--attention);
  background: linear-gradient(color-mix(in srgb, var(--attention) 10%, var(--panel)), var(--panel) 6rem);
}

.emblem,
h2 {
  font-size: 1.4rem;
  line-height: 1.2;
}

.words {
  flex: 1000 1 12rem;
  overflow-wrap: anywhere;
}

.label,
.cup {
  color: var(--attention);
}

.cup {
  margin-inline: 0.5rem;
  font-size: 2.75rem;
}

.button {
  flex: 1 0 auto;
}
</style>
