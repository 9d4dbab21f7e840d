<script setup lang="ts">
import { computed } from 'vue'
import type { LobbyPage } from '../../src-main/host/messages/lobby.ts'
import { isEvening, type Terms } from '../screens/new-game/evening.ts'
import EveningPreset from '../screens/new-game/EveningPreset.vue'
import { useCatalogStore } from '../stores/catalog.ts'
import { useHostStore } from '../stores/host.ts'
import ClockControls from '../table/clock/ClockControls.vue'
import { onAClock } from '../ui/words.ts'
import { useLanStore } from './store.ts'

/** The game's length, rules and clock: the host changes them, and a guest reads them. */
const { lobby } = defineProps<{ lobby: LobbyPage }>()
const catalog = useCatalogStore()
const host = useHostStore()
const lan = useLanStore()
const info = computed(() => catalog.game(lobby.game ?? ''))
const terms = computed(
  () => lobby.undealt && { rules: lobby.undealt.rules, length: lobby.undealt.length ?? undefined },
)
const seats = computed(() => lobby.players.map(({ bot, place }) => ({ bot, lan: place === 'lan' })))

const inForce = computed(() =>
  [
    info.value && terms.value && isEvening(info.value, terms.value) && info.value.evening.text,
    ...catalog.rulesOf(lobby.game ?? '', terms.value?.rules ?? []).map(({ name }) => `${name}.`),
    lobby.clock && `${onAClock(lobby.clock.seconds)} for each decision.`,
  ].filter(Boolean),
)

const change = (changed: Terms) => host.ask('lan.rules', { id: lobby.id, ...changed })
</script>

<template>
  <section v-if="lan.isOwner" aria-label="Length and clock">
    <EveningPreset v-if="info && terms" :info :terms :seats @change="change" />
    <ClockControls :id="lobby.slot ?? lobby.id" :clock="lobby.clock" :is-in-play="lobby.isInPlay" />
  </section>
  <p v-else-if="inForce.length > 0" class="dim">{{ inForce.join(' ') }}</p>
</template>

<style scoped>
section {
  display: grid;
  gap: 1rem;
}
</style>
