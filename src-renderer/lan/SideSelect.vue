<script setup lang="ts">
import { computed } from 'vue'
import type { GameInfo } from '../../src-main/engine/module.ts'
import type { LobbyPage } from '../../src-main/host/messages/lobby.ts'
import { useHostStore } from '../stores/host.ts'
import { useLanStore } from './store.ts'

/** A seat's nation or colour, before the deal. */
const { lobby, info, player } = defineProps<{ lobby: LobbyPage; info: GameInfo; player: number }>()
const host = useHostStore()
const lan = useLanStore()
const own = computed(() => lobby.players[player]?.side ?? '')

const sides = computed(() =>
  info.sides.map((side) => {
    const holder = lobby.players.findIndex((other, index) => index !== player && other.side === side.id)
    const { name, place, guest } = lobby.players[holder] ?? {}
    const isPersons = place === 'desktop' || Boolean(guest)
    return {
      ...side,
      label: isPersons ? `${side.name} (${name})` : side.name,
      isTaken: isPersons && !lan.places.includes(holder),
    }
  }),
)

async function choose({ target }: Event): Promise<void> {
  const select = target as HTMLSelectElement
  const choice = { player, side: select.value || null }
  const taken = await (lan.isOwner
    ? host.ask('lan.side', { id: lobby.id, ...choice })
    : host.ask('guest.side', choice))
  if (taken === undefined) select.value = own.value
}
</script>

<template>
  <select class="input" :aria-label="info.sideNoun" :value="own" @change="choose">
    <option value="">By lot</option>
    <option v-for="{ id, label, isTaken } in sides" :key="id" :value="id" :disabled="isTaken">
      {{ label }}
    </option>
  </select>
</template>
