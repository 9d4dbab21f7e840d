<script setup lang="ts">
import { Bot, Monitor, Smartphone } from '@lucide/vue'
import { computed } from 'vue'
import type { LobbyPage, LobbyPlayer } from '../../src-main/host/messages/lobby.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import { useHostStore } from '../stores/host.ts'
import StyleEmblem from '../ui/StyleEmblem.vue'
import { useLanStore } from './store.ts'

const props = defineProps<{ lobby: LobbyPage; index: number; player: LobbyPlayer }>()
const host = useHostStore()
const catalog = useCatalogStore()
const lan = useLanStore()
const icons = { desktop: Monitor, lan: Smartphone, bot: Bot }
const guest = computed(() => props.lobby.guests.find(({ id }) => id === props.player.guest))
const isSeated = computed(() => lan.places.length > 0)
const isOwn = computed(() => lan.places.includes(props.index))
const isFree = computed(() => props.player.place === 'lan' && !guest.value)

const style = computed(() => catalog.style(props.player.style))

const status = computed(() => {
  const { place, bot } = props.player
  if (bot && style.value) return `${catalog.levelName(bot, style.value.id)}. ${style.value.text}`
  if (bot) return place === 'bot' ? catalog.levelName(bot) : `${catalog.levelName(bot)} is standing in`
  if (place === 'desktop') return lan.isOwner ? 'At this desktop' : 'At the host’s desktop'
  if (!guest.value) return 'Free'
  if (isOwn.value) return 'Yours'
  return `${guest.value.name} is ${guest.value.here ? 'here' : 'away'}`
})

/** Takes effect on a button, because a seat shows its hand to whoever gets it. */
function move({ currentTarget }: SubmitEvent): void {
  const to = new FormData(currentTarget as HTMLFormElement).get('holder') as string
  const player = props.index
  if (to === 'desktop') void host.ask('lan.toDesktop', { player })
  else void host.ask('lan.assign', { player, guest: to === 'free' ? null : to })
}

const holder = computed(() => (props.player.place === 'desktop' ? 'desktop' : (props.player.guest ?? 'free')))
const handOver = () =>
  host.ask('lan.handOver', { player: props.index, bot: props.player.bot ? null : 'normal' })
</script>

<template>
  <div class="seat panel" role="group" :aria-label="player.name">
    <StyleEmblem v-if="style" :of="style.id" class="icon dim" silent />
    <component v-else :is="icons[player.place]" class="icon dim" />
    <p class="who">
      <b>{{ player.name }}</b>
      <span :class="isFree || guest?.here === false ? 'awaited' : 'dim'">{{ status }}</span>
    </p>
    <template v-if="lan.isOwner && player.place !== 'bot'">
      <form :key="holder" @submit.prevent="move">
        <select class="input" name="holder" aria-label="Played by">
          <option value="desktop" :selected="holder === 'desktop'">This desktop</option>
          <option value="free" :selected="holder === 'free'">Free for any guest</option>
          <option v-for="{ id, name, here } in lobby.guests" :key="id" :value="id" :selected="holder === id">
            {{ name }}{{ here ? '' : ' (away)' }}
          </option>
        </select>
        <button class="button">Move seat</button>
      </form>
      <button v-if="lobby.isInPlay" class="stand-in button" @click="handOver">
        {{ player.bot ? 'Give it back' : 'Give to the AI' }}
      </button>
    </template>
    <button
      v-else-if="isFree"
      class="button large"
      :class="{ primary: !isSeated }"
      @click="host.ask('guest.sit', { player: index })"
    >
      {{ isSeated ? 'Take this seat too' : 'Take this seat' }}
    </button>
    <button v-else-if="isOwn" class="button large" @click="host.ask('guest.stand', { player: index })">
      Give up this seat
    </button>
  </div>
</template>

<style scoped>
.seat,
form {
  display: flex;
  gap: 0.4rem 0.6rem;
  align-items: center;
}

.seat {
  flex-wrap: wrap;
  min-height: 3.6rem;
  padding: 0.5rem 0.75rem;
}

.icon {
  font-size: 1.3rem;
}

.who {
  display: grid;
  flex: 1 1 7rem;
  overflow-wrap: anywhere;
}

.who span {
  font-size: var(--text-sm);
}

.awaited {
  color: var(--attention);
}

select {
  width: 11rem;
}

.stand-in {
  min-width: 7rem;
}
</style>
