<script setup lang="ts">
import {
  Bot,
  Copy,
  Download,
  Flag,
  History,
  House,
  Keyboard,
  Medal,
  Menu,
  Newspaper,
  Plus,
  Settings,
  Timer,
  User,
  Wifi,
} from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { useLanStore } from '../lan/store.ts'
import SettingsForm from '../screens/SettingsForm.vue'
import { useClockStore } from '../stores/clock.ts'
import { useLibraryStore } from '../stores/library.ts'
import { usePreviouslyStore } from '../stores/previously.ts'
import { useTableStore } from '../stores/table.ts'
import AppDialog from '../ui/AppDialog.vue'
import AppMenu from '../ui/AppMenu.vue'
import ClockControls from './clock/ClockControls.vue'
import EndEarly from './ending/EndEarly.vue'
import HandOver from './HandOver.vue'
import KeysDialog from './KeysDialog.vue'
import { useKeyList, useTableKeys } from './keys.ts'

const router = useRouter()
const clock = useClockStore()
const lan = useLanStore()
const library = useLibraryStore()
const previously = usePreviouslyStore()
const table = useTableStore()
const showsSettings = ref(false)
const showsHandOver = ref(false)
const showsEndEarly = ref(false)
const showsKeys = ref(false)
const showsClock = ref(false)

const keyList = useKeyList()
useTableKeys()

const seatItems = computed(() => {
  const { viewer, held, seats, result } = table.update
  if (result) return []
  const returns = held
    .filter((seat) => seats[seat]?.bot && !seats[seat].conceded)
    .map((seat) => ({
      label: seat === viewer ? 'Take my seat back' : `Give ${seats[seat]?.name ?? ''} their seat back`,
      icon: User,
      run: () => table.handOver(null, seat),
    }))
  if (viewer === 'spectator' || table.standIn) return returns
  return [...returns, { label: 'Let the AI play for me', icon: Bot, run: () => (showsHandOver.value = true) }]
})

const endingItems = computed(() => {
  const { stop, mayConcede } = table.update.waysOut
  const run = () => (showsEndEarly.value = true)
  return stop || mayConcede.length > 0 ? [{ label: 'Stop or concede', icon: Flag, run }] : []
})

const campaignItems = computed(() => {
  const { campaign, scenario, game } = table.update
  const link = campaign ? `/campaign/${campaign}` : scenario?.id && `/scenarios/${game}`
  return link ? [{ label: 'Campaign', icon: Medal, run: () => router.push(link) }] : []
})

/** For a table where people wait for one another. */
const clockItems = computed(() => {
  const { seats, result } = table.update
  const isShared = seats.filter(({ bot }) => !bot).length > 1
  return !result && (isShared || clock.card)
    ? [{ label: 'Clock', icon: Timer, run: () => (showsClock.value = true) }]
    : []
})

const pageItems = [
  { label: 'Previously', icon: Newspaper, run: previously.open },
  { label: 'Settings', icon: Settings, run: () => (showsSettings.value = true) },
  { label: 'Keys', icon: Keyboard, run: () => (showsKeys.value = true) },
]

const ownerItems = computed(() => [
  { label: 'Play on the LAN', icon: Wifi, run: () => router.push(`/lobby/${table.update.id}`) },
  ...clockItems.value,
  { label: 'Save a copy', icon: Copy, run: () => library.saveCopy(table.update.id) },
  { label: 'Export', icon: Download, run: () => library.exportFile(table.update.id) },
  { label: 'Replay', icon: History, run: () => router.push(`/replay/${table.update.id}`) },
  ...pageItems,
  { label: 'New game', icon: Plus, run: () => router.push(`/new/${table.update.game}`) },
  ...campaignItems.value,
  { label: 'Home', icon: House, run: () => router.push('/') },
])
const guestItems = [...pageItems, { label: 'Lobby', icon: Wifi, run: () => router.push('/') }]

const items = computed(() => [
  ...seatItems.value,
  ...endingItems.value,
  ...(lan.isOwner ? ownerItems.value : guestItems),
])
</script>

<template>
  <AppMenu label="Menu" :items><Menu /></AppMenu>
  <AppDialog v-model:open="showsSettings" title="Settings"><SettingsForm /></AppDialog>
  <AppDialog v-model:open="showsHandOver" title="Let the AI play for me"
    ><HandOver @done="showsHandOver = false"
  /></AppDialog>
  <AppDialog v-model:open="showsEndEarly" title="Stop or concede"
    ><EndEarly @done="showsEndEarly = false"
  /></AppDialog>
  <AppDialog v-model:open="showsClock" title="Clock"
    ><ClockControls :id="table.update.id" :clock="clock.card" is-in-play
  /></AppDialog>
  <KeysDialog v-model:open="showsKeys" :list="keyList" />
</template>
