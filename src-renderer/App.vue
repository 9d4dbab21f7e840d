<script setup lang="ts">
import { watchEffect } from 'vue'
import { RouterView } from 'vue-router'
import BigScreen from './big-screen/BigScreen.vue'
import GuestGate from './lan/GuestGate.vue'
import { useLanStore } from './lan/store.ts'
import { useCatalogStore } from './stores/catalog.ts'
import { useHostStore, whenConnected } from './stores/host.ts'
import { useSettingsStore } from './stores/settings.ts'
import AppNotices from './ui/AppNotices.vue'
import { useBackButton } from './ui/back.ts'
import { useCutTextTips } from './ui/cut-text.ts'
import DeadEnd from './ui/DeadEnd.vue'
import { useDoubleClickGuard } from './ui/double-click.ts'
import FileDrop from './ui/FileDrop.vue'

const host = useHostStore()
const lan = useLanStore()
const catalog = useCatalogStore()
const settings = useSettingsStore()

watchEffect(() => {
  const { dataset } = document.documentElement
  dataset.textSize = settings.current?.textSize ?? 'normal'
  dataset.speed = settings.current?.speed ?? 'instant'
})

useBackButton()
useDoubleClickGuard()
useCutTextTips()
whenConnected(lan.hello)
whenConnected(
  async () => {
    if (lan.standing) await settings.load()
    if (lan.standing && lan.standing !== 'stranger') await catalog.load()
  },
  () => lan.standing,
)
</script>

<template>
  <DeadEnd v-if="host.status === 'locked'" title="This link no longer opens Worldstage" no-way-home>
    Use the link that Worldstage printed when it last started. Your games are saved.
  </DeadEnd>
  <template v-else-if="lan.isOwner">
    <RouterView v-if="catalog.games.length > 0" />
    <FileDrop />
  </template>
  <DeadEnd v-else-if="host.status === 'closed'" title="The host has closed the table" no-way-home>
    The game is saved, with everyone’s seats. This page comes back by itself when the table opens again.
  </DeadEnd>
  <BigScreen v-else-if="lan.isScreen" />
  <GuestGate v-else-if="settings.current" />
  <AppNotices />
</template>
