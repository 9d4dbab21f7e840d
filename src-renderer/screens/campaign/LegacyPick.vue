<script setup lang="ts">
import { computed, ref } from 'vue'
import type { CampaignPage, LegacyTurn } from '../../../src-main/host/messages/campaign.ts'
import type { LegacyChoice } from '../../../src-main/host/messages/inputs.ts'
import LegacyEffects from './LegacyEffects.vue'
import PickForm from './PickForm.vue'
import PickTile from './PickTile.vue'

const { page, next } = defineProps<{ page: CampaignPage; next: LegacyTurn }>()
defineEmits<{ take: [player: number, choice: LegacyChoice] }>()

const picker = computed(() => page.players[next.player])
const held = computed(() => picker.value?.legacies ?? [])
const chosen = ref<string>(next.row.find(({ isOpen }) => isOpen)?.id ?? 'none')
const spare = ref<string>(held.value[0]?.id ?? '')
const take = computed(() => next.row.find(({ id }) => id === chosen.value))
const drop = computed(() =>
  take.value && next.isFull ? held.value.find(({ id }) => id === spare.value) : undefined,
)
const button = computed(() => (take.value ? `Take ${take.value.name}` : 'Keep your legacies'))
</script>

<template>
  <PickForm
    :page
    :order="next.order"
    :button
    @pick="$emit('take', next.player, { take: take?.id ?? null, drop: drop?.id ?? null })"
  >
    <fieldset>
      <legend>{{ picker?.name }}, take a legacy for the rest of the campaign</legend>
      <div class="tiles">
        <PickTile
          v-for="legacy in next.row"
          :key="legacy.id"
          v-model="chosen"
          group="legacy"
          :value="legacy.id"
          :title="legacy.name"
          :refused="!legacy.isOpen"
        >
          <small v-if="legacy.takenBy !== null" class="dim"
            >Taken by {{ page.players[legacy.takenBy]?.name }}</small
          >
          <small v-else-if="!legacy.isOpen" class="dim">Yours already</small>
          <LegacyEffects :legacy />
        </PickTile>
        <PickTile v-if="next.mayKeep" v-model="chosen" group="legacy" value="none" title="None">
          <small class="dim">Keep those that you hold.</small>
        </PickTile>
      </div>
    </fieldset>
    <fieldset v-if="drop">
      <legend>It replaces</legend>
      <div class="tiles">
        <PickTile
          v-for="legacy in held"
          :key="legacy.id"
          v-model="spare"
          group="spare"
          :value="legacy.id"
          :title="legacy.name"
        >
          <LegacyEffects :legacy />
        </PickTile>
      </div>
    </fieldset>
  </PickForm>
</template>

<style scoped>
fieldset {
  --tile: 12rem;
}
</style>
