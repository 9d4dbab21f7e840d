<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { Level } from '../../../src-main/engine/levels.ts'
import type { GameInfo } from '../../../src-main/engine/module.ts'
import type { TableOdds } from '../../../src-main/host/messages/inputs.ts'
import { useSettingsStore } from '../../stores/settings.ts'
import HolderDisc from './HolderDisc.vue'
import HolderSelect from './HolderSelect.vue'
import StyleSelect from './StyleSelect.vue'

const props = defineProps<{
  info: GameInfo
  index: number
  /** Undefined while it is left to a lot. */
  side: string | undefined
  handicap: number
  odds: TableOdds['seats'][number] | undefined
  isOwn: boolean
  removable: boolean
  /** The start is evened out, so no side is hard or easy. */
  isEven: boolean
}>()
const emit = defineEmits<{ side: [id: string | undefined]; remove: [] }>()
const name = defineModel<string>('name', { required: true })
const bot = defineModel<Level | null>('bot', { required: true })
const lan = defineModel<boolean | undefined>('lan', { required: true })
const styleId = defineModel<string | null | undefined>('styleId', { required: true })
const settings = useSettingsStore()

const sideId = computed({ get: () => props.side ?? '', set: (id) => emit('side', id || undefined) })
const chosen = computed(() => props.info.sides.find(({ id }) => id === props.side))
const style = computed(() => props.info.styles.find(({ id }) => bot.value && id === styleId.value))
const who = computed(() => (props.isOwn ? 'You' : `Player ${props.index + 1}`))
const placeholder = computed(() => {
  if (props.isOwn) return settings.current?.name
  return lan.value
    ? 'The guest’s own name'
    : (chosen.value?.name ?? `The ${props.info.sideNoun.toLowerCase()}’s name`)
})

const percent = (share: number) => (share < 0.005 ? 'under 1%' : `${Math.round(100 * share)}%`)
const note = computed(() => {
  const { odds, info, handicap } = props
  const gift = info.handicaps[handicap - 1]
  const isOpen = odds && odds.high - odds.low >= 0.02
  const lots = isOpen && `From ${percent(odds.low)} to ${percent(odds.high)}, as the lots fall.`
  return [gift && `Handicap: ${gift}.`, lots].filter(Boolean).join(' ')
})
</script>

<template>
  <div class="seat panel" role="group" :aria-label="who">
    <HolderDisc :colour="chosen?.colour ?? 'var(--dim)'" :bot :lan :emblem="style?.id" />
    <input v-model="name" class="name input" aria-label="Name" maxlength="40" :placeholder />
    <div class="pair">
      <select v-model="sideId" class="input" :aria-label="info.sideNoun">
        <option v-if="info.draft" value="">By lot</option>
        <option v-for="option in info.sides" :key="option.id" :value="option.id">{{ option.name }}</option>
      </select>
      <HolderSelect v-model:bot="bot" v-model:lan="lan" :class="{ wide: !bot }" />
      <StyleSelect v-if="bot" v-model="styleId" :info class="style" />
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
    <p class="note dim">
      <b v-if="odds">Wins {{ percent(odds.chance) }}.</b> {{ note }} {{ isEven ? '' : chosen?.note }}
      <span v-if="style">{{ style.name }}: {{ style.text }}</span>
    </p>
  </div>
</template>

<style scoped>
.seat {
  display: grid;
  grid-template: 'disc name pair remove' '. note note note' / auto 1fr 2.5fr 2.4rem;
  column-gap: 0.6rem;
  align-items: center;
  padding: 0.6rem 0.75rem;
}

.pair {
  display: grid;
  grid-area: pair;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.6rem;
  align-items: center;
}

.wide {
  grid-column: span 2;
}

.remove {
  grid-area: remove;
}

.note {
  grid-area: note;
  min-height: 1lh;
  margin-top: 0.3rem;
  font-size: var(--text-sm);
}

.note b {
  color: var(--text);
}

@media (width < 640px) {
  .seat {
    grid-template: 'disc name remove' 'pair pair pair' 'note note note' / auto 1fr 2.4rem;
  }

  .pair {
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem 0.6rem;
    margin-top: 0.5rem;
  }

  .wide {
    grid-column: auto;
  }

  .style {
    grid-column: span 2;
  }
}
</style>
