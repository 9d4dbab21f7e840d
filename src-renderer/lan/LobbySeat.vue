<script setup lang="ts">
import { Bot, Check, Monitor, Smartphone } from '@lucide/vue'
import { computed } from 'vue'
import type { LobbyPage, LobbyPlayer } from '../../src-main/host/messages/lobby.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import { useHostStore } from '../stores/host.ts'
import StyleEmblem from '../ui/StyleEmblem.vue'
import { isFree, useSeatStatus } from './seat-status.ts'
import SeatMove from './SeatMove.vue'
import SideSelect from './SideSelect.vue'
import { useLanStore } from './store.ts'

const props = defineProps<{ lobby: LobbyPage; index: number; player: LobbyPlayer }>()
const host = useHostStore()
const catalog = useCatalogStore()
const lan = useLanStore()
const statusOf = useSeatStatus()
const icons = { desktop: Monitor, lan: Smartphone, bot: Bot }
const isAway = computed(() => props.lobby.guests.some(({ id, here }) => id === props.player.guest && !here))
const isSeated = computed(() => lan.places.length > 0)
const isOwn = computed(() => !lan.isOwner && lan.places.includes(props.index))
const style = computed(() => catalog.style(props.player.style))
const info = computed(() => catalog.game(props.lobby.game ?? ''))
/** Between a campaign's games, the last one's sides are stale. */
const side = computed(() =>
  props.lobby.campaign && !props.lobby.isInPlay
    ? undefined
    : info.value?.sides.find(({ id }) => id === props.player.side),
)
const choosesSide = computed(() => props.lobby.undealt && (lan.isOwner || isOwn.value))

const status = computed(() => {
  const sideName = side.value?.name ?? (props.lobby.undealt && `${info.value?.sideNoun ?? ''} by lot`)
  const showsSide = !choosesSide.value && sideName !== props.player.name
  const who = [showsSide && sideName, statusOf(props.lobby, props.player)].filter(Boolean).join(' · ')
  return style.value ? `${who}. ${style.value.text}` : who
})

const handOver = () =>
  host.ask('lan.handOver', { player: props.index, bot: props.player.bot ? null : 'normal' })
</script>

<template>
  <div class="seat panel" role="group" :aria-label="player.name" :style="{ '--side': side?.colour }">
    <StyleEmblem v-if="style" :of="style.id" class="icon dim" silent />
    <component :is="icons[player.place]" v-else class="icon dim" />
    <p class="who">
      <b>{{ player.name }}</b>
      <span :class="isFree(player) || isAway ? 'awaited' : 'dim'">{{ status }}</span>
    </p>
    <b v-if="player.ready" class="ready good"><Check />Ready</b>
    <template v-if="lan.isOwner && player.place !== 'bot'">
      <SeatMove :guests="lobby.guests" :index :player />
      <button v-if="lobby.isInPlay && !player.conceded" class="stand-in button" @click="handOver">
        {{ player.bot ? 'Give it back' : 'Give to the AI' }}
      </button>
    </template>
    <SideSelect v-if="choosesSide && info" class="side" :lobby :info :player="index" />
    <button
      v-if="!lan.isOwner && isFree(player)"
      class="button large"
      :class="{ primary: !isSeated }"
      @click="host.ask('guest.sit', { player: index })"
    >
      {{ isSeated ? 'Take this seat too' : 'Take this seat' }}
    </button>
    <button v-else-if="isOwn" class="button large" @click="host.ask('guest.stand', { player: index })">
      Give up this seat
    </button>
    <p
      v-if="choosesSide && isOwn && side?.note && !lobby.undealt?.rules.includes(info?.evenStart ?? '')"
      class="note dim"
    >
      {{ side.note }}
    </p>
  </div>
</template>

<style scoped>
.seat {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem 0.6rem;
  align-items: center;
  min-height: 3.6rem;
  padding: 0.5rem 0.75rem;
  box-shadow: inset 3px 0 var(--side, transparent);
}

.icon {
  font-size: 1.3rem;
}

.who {
  display: grid;
  flex: 1 1 7rem;
  overflow-wrap: anywhere;
}

.who span,
.note {
  font-size: var(--text-sm);
}

.note {
  flex-basis: 100%;
}

.awaited {
  color: var(--attention);
}

.ready {
  display: flex;
  gap: 0.25rem;
  align-items: center;
}

.side {
  width: 10.5rem;
}

.stand-in {
  min-width: 7rem;
}

@media (width < 640px) {
  .who:has(~ .side) {
    flex-basis: 55%;
  }

  .side {
    flex: 1 1 9rem;
  }
}
</style>
