<script setup lang="ts">
import { shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import type { Health } from '../../../src-main/host/messages/library.ts'
import { useHostStore, whenConnected } from '../../stores/host.ts'
import DeadEnd from '../../ui/DeadEnd.vue'

/** Says why a saved game did not open, and offers a damaged one its repair. */
const props = defineProps<{ id: string; reason: string }>()
const emit = defineEmits<{ repaired: [] }>()
const host = useHostStore()
const health = shallowRef<Health>()

whenConnected(
  async () => {
    const reply = await host.request('saves.examine', { id: props.id })
    health.value = reply.ok ? reply.value : undefined
  },
  () => props.id,
)

async function repair(): Promise<void> {
  if ((await host.ask('saves.repair', { id: props.id })) !== undefined) emit('repaired')
}
</script>

<template>
  <DeadEnd title="This game cannot be opened">
    {{ reason }}
    <template v-if="health?.repair === 'whole'">
      It can be rebuilt from its moves, and none is lost.
    </template>
    <template v-else-if="health?.repair">
      It can go back to its last sound move, in round {{ health.checkpoint }}. A backup may hold the later
      ones.
    </template>
    <template v-else-if="health?.damaged">
      It cannot be mended, but a backup or an export may hold it. Your other games are unharmed.
    </template>
    <template v-if="health?.repair && health.checkpoint !== null">
      Standing orders and turn plans will have to be given again.
    </template>
    <template v-if="health?.damaged" #remedy>
      <button v-if="health.repair" class="button large primary" @click="repair">
        {{ health.repair === 'whole' ? 'Rebuild the game' : 'Go back to that move' }}
      </button>
      <RouterLink v-if="health.repair !== 'whole'" class="button large" to="/backups">Backups</RouterLink>
    </template>
  </DeadEnd>
</template>
