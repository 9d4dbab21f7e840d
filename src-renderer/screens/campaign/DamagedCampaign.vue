<script setup lang="ts">
import { shallowRef } from 'vue'
import type { CampaignHealth } from '../../../src-main/host/messages/campaign.ts'
import { useHostStore, whenConnected } from '../../stores/host.ts'
import DeadEnd from '../../ui/DeadEnd.vue'

/** Says why a campaign did not open, and offers a damaged one its repair. */
const { id } = defineProps<{ id: string; reason: string }>()
const emit = defineEmits<{ repaired: [] }>()
const host = useHostStore()
const health = shallowRef<CampaignHealth>()

const offers = {
  backup: 'A backup holds its players and its plan. Every game and result stays as it is.',
  games:
    'No backup holds it, but its players and standings follow from its games. The plan of games to come is lost.',
}

whenConnected(
  async () => {
    const reply = await host.request('campaigns.examine', { id })
    health.value = reply.ok ? reply.value : undefined
  },
  () => id,
)

async function repair(): Promise<void> {
  if ((await host.ask('campaigns.repair', { id })) !== undefined) emit('repaired')
}
</script>

<template>
  <DeadEnd title="This campaign cannot be opened">
    {{ reason }}
    <template v-if="health?.damaged">
      {{ health.repair ? offers[health.repair] : 'Its games still open from Saved games.' }}
    </template>
    <template v-if="health?.repair" #remedy>
      <button class="button large primary" @click="repair">Mend the campaign</button>
    </template>
  </DeadEnd>
</template>
