<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Health } from '../../../src-main/host/messages/library.ts'
import { useHostStore, whenConnected } from '../../stores/host.ts'
import DeadEnd from '../../ui/DeadEnd.vue'

/** Says why a saved game did not open, and offers a damaged one its last good checkpoint. */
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
    <template v-if="health?.checkpoint">
      It can go back to its last good checkpoint, and the moves after that are lost.
    </template>
    <template v-else-if="health?.damaged">
      None of its checkpoints can be read. If you exported it, import that file. Your other games are
      unharmed.
    </template>
    <template v-if="health?.checkpoint" #remedy>
      <button class="button large primary" @click="repair">
        Go back to the start of round {{ health.checkpoint }}
      </button>
    </template>
  </DeadEnd>
</template>
