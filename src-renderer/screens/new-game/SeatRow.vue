<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { Level } from '../../../src-main/engine/levels.ts'
import type { GameInfo } from '../../../src-main/engine/module.ts'
import { useSettingsStore } from '../../stores/settings.ts'
import HolderDisc from './HolderDisc.vue'
import HolderSelect from './HolderSelect.vue'

const props = defineProps<{
  info: GameInfo
  index: number
  side: string
  isOwn: boolean
  removable: boolean
}>()
const emit = defineEmits<{ side: [id: string]; remove: [] }>()
const name = defineModel<string>('name', { required: true })
const bot = defineModel<Level | null>('bot', { required: true })
const lan = defineModel<boolean | undefined>('lan', { required: true })
const settings = useSettingsStore()

const sideId = computed({ get: () => props.side, set: (id) => emit('side', id) })
const chosen = computed(() => props.info.sides.find(({ id }) => id === props.side))
const who = computed(() => (props.isOwn ? 'You' : `Player ${props.index + 1}`))
</script>

<template>
  <div class="seat panel" role="group" :aria-label="who">
    <HolderDisc :colour="chosen?.colour" :bot :lan />
    <input
      v-model="name"
      class="name input"
      aria-label="Name"
      maxlength="40"
      :placeholder="isOwn ? settings.current?.name : lan ? 'The guest’s own name' : chosen?.name"
    />
    <div class="pair">
      <select v-model="sideId" class="input" :aria-label="info.sideNoun">
        <option v-for="option in info.sides" :key="option.id" :value="option.id">{{ option.name }}</option>
      </select>
      <HolderSelect v-model:bot="bot" v-model:lan="lan" />
    </div>
    <button
      v-if="removable"
      type="button"
      class="remove button"
      :aria-label="`Remove ${who}`"
      @click="emit('remove')"
    >
      <X />
    </button>
    <p v-if="chosen?.note" class="note dim">{{ chosen.note }}</p>
  </div>
</template>

<style scoped>
.seat {
  display: grid;
  grid-template: 'disc name pair remove' '. note note note' / auto 2fr 3fr 2.4rem;
  column-gap: 0.6rem;
  align-items: center;
  padding: 0.6rem 0.75rem;
}

.pair {
  display: grid;
  grid-area: pair;
  grid-template-columns: 1fr 1fr;
  gap: 0.6rem;
  align-items: center;
}

.remove {
  grid-area: remove;
}

.note {
  grid-area: note;
  margin-top: 0.3rem;
  font-size: var(--text-sm);
}

@media (width < 640px) {
  .seat {
    grid-template: 'disc name remove' 'pair pair pair' 'note note note' / auto 1fr 2.4rem;
  }

  .pair {
    margin-top: 0.5rem;
  }
}
</style>
