<script setup lang="ts">
import { computed } from 'vue'
import type { GameInfo } from '../../../src-main/engine/module.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import StyleEmblem from '../../ui/StyleEmblem.vue'
import MoreOptions from '../new-game/MoreOptions.vue'
import StyleSelect from '../new-game/StyleSelect.vue'
import { styleIn, type PlayerDraft } from './planning.ts'

/** Each bot's style in each of a new campaign's games. */
const { players, games } = defineProps<{ players: PlayerDraft[]; games: GameInfo[] }>()
defineEmits<{ choose: [player: PlayerDraft, game: string, style: string | null] }>()
const catalog = useCatalogStore()

const rows = computed(() =>
  players
    .filter(({ holder }) => holder.bot)
    .flatMap((player) => games.map((info) => ({ player, info, id: styleIn(info.id, player.styles) }))),
)
const chosen = computed(() =>
  rows.value.flatMap(({ player, id }) => {
    const name = id === null ? 'no style' : catalog.style(id)?.name
    return name ? [`${player.name}: ${name}`] : []
  }),
)
</script>

<template>
  <MoreOptions v-if="rows.length > 0" :on="[...new Set(chosen)]">
    <div class="styles">
      <label v-for="{ player, info, id } in rows" :key="`${player.key} ${info.id}`">
        <span class="label truncate">{{ player.name }} in {{ info.name }}</span>
        <StyleSelect
          :model-value="id"
          :info
          :aria-label="`${player.name}’s style in ${info.name}`"
          @update:model-value="$emit('choose', player, info.id, $event ?? null)"
        />
        <small class="dim"><StyleEmblem :of="id" silent /> {{ catalog.style(id)?.text }}</small>
      </label>
    </div>
  </MoreOptions>
</template>

<style scoped>
.styles {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  gap: 0.5rem 1rem;
}

label {
  display: grid;
  gap: 0.3rem;
  align-content: start;
}

small {
  min-height: 1lh;
}
</style>
