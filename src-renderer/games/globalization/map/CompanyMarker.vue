<script setup lang="ts">
import { Factory } from '@lucide/vue'
import { computed } from 'vue'
import type { CompanyCard } from '../../../../src-main/games/globalization/present/board-types.ts'
import { useTableStore } from '../../../stores/table.ts'
import GameIcon from '../../../ui/GameIcon.vue'
import PlayerMark from '../../../ui/PlayerMark.vue'
import { useControl } from '../control.ts'
import StackMark from '../StackMark.vue'

/** It reads its own company, so that a change there does not draw the toolbar's wrappers round it again. */
const { read } = defineProps<{ read: () => CompanyCard }>()
const company = computed(() => read())
const table = useTableStore()
const { state, pressed, press } = useControl(company)

const colour = computed(() => table.update.seats[company.value.owner ?? -1]?.colour)
const label = computed(() => {
  const { name, industry, rank, region, status, factory, stack } = company.value
  return `${name}: ${industry}, rank ${rank}, ${region}. ${status}${factory ? ', with a factory' : ''}.${stack ? ` ${stack.text}.` : ''}`
})
</script>

<template>
  <button
    type="button"
    class="marker reaching"
    :class="[state, { owned: colour, public: company.isPublic, spotlit: company.spotlit }]"
    :style="{ '--owner': colour }"
    :aria-label="label"
    :aria-pressed="pressed"
    @click="press"
  >
    <GameIcon :name="company.icon" />{{ company.rank }}
    <PlayerMark v-if="company.owner !== null" class="owner" :seat="company.owner" title="" />
    <Factory v-if="company.factory" class="factory" aria-hidden="true" />
    <StackMark v-if="company.stack" class="stack" :stack="company.stack" />
  </button>
</template>

<style scoped>
.marker {
  display: flex;
  gap: 0.15em;
  align-items: center;
  justify-content: center;
  width: 2.9em;
  height: 1.75em;
  border: 1px solid #5d7397;
  border-radius: 1em;
  background: rgb(14 26 43 / 92%);
  color: #cbd6e6;
  font-weight: 700;
}

.marker:hover {
  box-shadow: 0 0 0 2px var(--text);
}

.owned {
  animation: land var(--motion);
  border-color: var(--ground);
  background: var(--owner);
  color: var(--ground);
}

.public {
  border: 1.5px dashed var(--text);
  background: var(--ground);
  color: var(--text);
}

.spotlit {
  animation: flip var(--motion);
  border-color: var(--attention);
  box-shadow:
    0 0 0 1px var(--attention),
    0 0 1.2em 0.3em rgb(242 193 78 / 55%);
  color: var(--attention);
}

.marker.wanted {
  box-shadow:
    0 0 0 1px var(--ground),
    0 0 0 3px var(--attention);
}

.marker.chosen {
  border-color: var(--ground);
  background: var(--attention);
  box-shadow:
    0 0 0 1px var(--ground),
    0 0 0 3px var(--text),
    0 0 1.2em 0.4em rgb(242 193 78 / 70%);
  color: var(--ground);
}

.owner,
.factory {
  position: absolute;
  border-radius: 50%;
  color: var(--text);
}

.owner {
  top: -0.85em;
  right: -0.55em;
  /* The pill has the owner's colour already, so the disc only has to show the initial. */
  background: var(--ground) !important;
  font-size: 0.8em;
}

.stack {
  position: absolute;
  right: -0.6em;
  bottom: -1em;
  font-size: 0.8em;
}

.factory {
  bottom: -0.5em;
  left: -0.45em;
  padding: 0.12em;
  background: var(--ground);
}

@keyframes land {
  from {
    scale: 1.5;
  }
}

@keyframes flip {
  from {
    scale: 1.5 0;
  }
}
</style>
