<script setup lang="ts">
import { computed, ref } from 'vue'
import type { GameInfo } from '../../../src-main/engine/module.ts'
import type { AskedGame } from '../../../src-main/host/messages/inputs.ts'
import { useHostStore, whenConnected } from '../../stores/host.ts'
import { steady } from '../../ui/steady.ts'
import SwitchField from '../../ui/SwitchField.vue'
import { isEvening, withEvening, type Terms } from './evening.ts'

const { info, terms, seats } = defineProps<{ info: GameInfo; terms: Terms; seats: AskedGame['seats'] }>()
const emit = defineEmits<{ change: [terms: Terms] }>()
const host = useHostStore()
const minutes = ref<number>()

const isOn = computed({
  get: () => isEvening(info, terms),
  set: (on) => emit('change', withEvening(info, terms, on)),
})
const table = steady(() => ({ game: info.id, ...terms, seats: seats.map(({ bot, lan }) => ({ bot, lan })) }))

whenConnected(
  async () => {
    const asked = table.value
    const reply = isOn.value ? await host.request('games.duration', asked) : null
    if (asked === table.value) minutes.value = reply?.ok ? reply.value.minutes : undefined
  },
  () => table.value,
)
</script>

<template>
  <div class="evening panel">
    <SwitchField v-model="isOn">
      <b>Evening</b>
      <b
        v-if="minutes"
        class="time"
        title="Trial games at this table, allowing 90 seconds for a sheet and 20 for any other decision"
      >
        About {{ minutes }} minutes</b
      >
      <small class="dim">A short game, with an even start. {{ info.evening.text }}</small>
    </SwitchField>
  </div>
</template>

<style scoped>
small {
  display: block;
  font-size: var(--text-sm);
}

.time {
  margin-left: 0.6rem;
  color: var(--attention);
}

.evening :deep([role='switch']) {
  gap: 0.75rem;
  width: 100%;
  padding: 0.6rem 0.75rem;
  text-align: left;
}
</style>
