<script setup lang="ts">
import { computed, ref } from 'vue'
import type { GameInfo } from '../../../src-main/engine/module.ts'
import type { CampaignPage, NextUp } from '../../../src-main/host/messages/campaign.ts'

const { page, next, info } = defineProps<{
  page: CampaignPage
  next: NextUp & { kind: 'pick' }
  info: GameInfo
}>()
defineEmits<{ pick: [player: number, side: string] }>()
/** It starts on the strongest that is left. */
const chosen = ref(info.draft?.find((side) => next.open.some(({ id }) => id === side)) ?? '')

const sides = computed(() =>
  info.sides.map((side) => {
    const holder = page.legs[next.leg]?.sides.findIndex((picked) => picked?.id === side.id)
    return { ...side, holder: page.players[holder ?? -1]?.name }
  }),
)
const order = computed(() => next.order.map((player) => page.players[player]?.name).join(', then '))
</script>

<template>
  <form @submit.prevent="$emit('pick', next.player, chosen)">
    <fieldset>
      <legend>{{ page.players[next.player]?.name }}, pick your {{ info.sideNoun.toLowerCase() }}</legend>
      <div class="sides">
        <label
          v-for="{ id, name, colour, note, holder } in sides"
          :key="id"
          class="pickable"
          :class="{ picked: id === chosen, refused: holder }"
          :style="{ '--side': colour }"
        >
          <input v-model="chosen" type="radio" name="side" :value="id" :disabled="holder !== undefined" />
          <b>{{ name }}</b>
          <small class="dim">{{ holder ? `Taken by ${holder}` : note }}</small>
        </label>
      </div>
    </fieldset>
    <p class="dim">The last in the standings picks first, and lots break ties: {{ order }}.</p>
    <button class="button large primary">Pick {{ sides.find(({ id }) => id === chosen)?.name }}</button>
  </form>
</template>

<style scoped>
form {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6rem 1rem;
  align-items: center;
  width: 100%;
  overflow-wrap: anywhere;
}

fieldset {
  width: 100%;
}

legend {
  margin-bottom: 0.4rem;
  font-weight: 650;
}

.sides {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
  gap: 0.4rem;
}

label {
  display: grid;
  gap: 0.15rem;
  align-content: start;
  padding: 0.65rem 0.65rem 0.5rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-sm);
  background: var(--raised);
  box-shadow: inset 0 3px var(--side);
}

.picked {
  border-color: var(--attention);
  background: color-mix(in srgb, var(--attention) 14%, var(--panel));
}

.refused {
  background: none;
  box-shadow: none;
}

small,
p {
  font-size: var(--text-sm);
}

p {
  flex: 1000 1 16rem;
}

.button {
  flex: 1 0 auto;
}
</style>
