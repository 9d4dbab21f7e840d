<script setup lang="ts">
import { Flame } from '@lucide/vue'
import { computed } from 'vue'
import type { RegionTile } from '../../../../src-main/games/globalization/present/board-types.ts'
import { useTableStore } from '../../../stores/table.ts'
import PlayerMark from '../../../ui/PlayerMark.vue'
import { useControl } from '../control.ts'
import { lookOf } from '../regions.ts'

const { region } = defineProps<{ region: RegionTile }>()
const table = useTableStore()
const { state, pressed, press } = useControl(() => ({
  target: region.target,
  entry: region.disaster ? 'disaster' : 'offices',
}))

const label = computed(() => {
  const names = region.offices.map((seat) => table.update.seats[seat]?.name)
  return [
    `${region.name}. Offices: ${names.join(', ') || 'none'}.`,
    region.disaster ? 'Struck by a Disaster.' : '',
    region.officePrice ? `An office would cost you ${region.officePrice}.` : '',
  ]
    .filter(Boolean)
    .join(' ')
})
</script>

<template>
  <button
    type="button"
    class="plaque"
    :class="[state, { stricken: region.disaster }]"
    :style="{ '--region': lookOf(region.name).colour }"
    :aria-pressed="pressed"
    @click="press"
  >
    <span class="visually-hidden">{{ label }}</span>
    <span class="name serif" aria-hidden="true">{{ region.name }}</span>
    <span class="offices" aria-hidden="true">
      <PlayerMark v-for="seat in region.offices" :key="seat" :seat />
      <span v-if="region.officePrice" class="price">+{{ region.officePrice }}</span>
    </span>
    <span v-if="region.disaster" class="disaster" aria-hidden="true"><Flame />Disaster</span>
  </button>
</template>

<style scoped>
.plaque {
  display: grid;
  gap: 0.15em;
  padding: 0.25em 0.55em 0.35em;
  border: 1px solid var(--line);
  border-left: 0.3em solid var(--region);
  border-radius: 0.6em;
  background: rgb(14 26 43 / 90%);
  white-space: nowrap;
}

.plaque:hover {
  background: var(--raised);
}

.stricken {
  border-block-color: var(--bad);
  border-right-color: var(--bad);
}

.wanted {
  box-shadow: 0 0 0 1.5px var(--attention);
}

.plaque.chosen {
  background: var(--raised);
  box-shadow:
    0 0 0 3px var(--attention),
    0 0 1.2em 0.2em rgb(242 193 78 / 50%);
}

.offices {
  display: flex;
  gap: 0.2em;
  align-items: center;
  min-height: 1.4em;
}

.price {
  padding-inline: 0.35em;
  border: 1px dashed #5d7397;
  border-radius: 1em;
  color: var(--dim);
  font-size: 0.88em;
}

.disaster {
  position: absolute;
  top: -1.15em;
  right: 0.2em;
  display: flex;
  gap: 0.1em;
  align-items: center;
  padding-inline: 0.3em 0.45em;
  border-radius: 1em;
  background: var(--bad);
  color: var(--ground);
  font-size: 0.85em;
  font-weight: 700;
}
</style>
