<script setup lang="ts">
import { computed, ref } from 'vue'
import type { GameInfo } from '../../../src-main/engine/module.ts'
import type { CampaignPage, NextUp } from '../../../src-main/host/messages/campaign.ts'
import PickForm from './PickForm.vue'
import PickTile from './PickTile.vue'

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
</script>

<template>
  <PickForm
    :page
    :order="next.order"
    :button="`Pick ${sides.find(({ id }) => id === chosen)?.name ?? ''}`"
    @pick="$emit('pick', next.player, chosen)"
  >
    <fieldset>
      <legend>{{ page.players[next.player]?.name }}, pick your {{ info.sideNoun.toLowerCase() }}</legend>
      <div class="tiles">
        <PickTile
          v-for="{ id, name, colour, note, holder } in sides"
          :key="id"
          v-model="chosen"
          group="side"
          :value="id"
          :title="name"
          :colour
          :refused="holder !== undefined"
        >
          <small class="dim">{{ holder ? `Taken by ${holder}` : note }}</small>
        </PickTile>
      </div>
    </fieldset>
  </PickForm>
</template>
