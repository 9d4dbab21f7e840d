<script setup lang="ts">
import { RouterView } from 'vue-router'
import { useCatalogStore } from './stores/catalog.ts'
import { useHostStore, whenConnected } from './stores/host.ts'
import { useSettingsStore } from './stores/settings.ts'
import AppNotices from './ui/AppNotices.vue'
import DeadEnd from './ui/DeadEnd.vue'
import FileDrop from './ui/FileDrop.vue'

const host = useHostStore()
const catalog = useCatalogStore()
const settings = useSettingsStore()

whenConnected(async () => {
  await settings.load()
  await catalog.load()
})
</script>

<template>
  <DeadEnd v-if="host.status === 'locked'" title="This link no longer opens Worldstage" no-way-home>
    Use the link that Worldstage printed when it last started. Your games are saved.
  </DeadEnd>
  <RouterView v-else-if="catalog.games.length > 0" />
  <FileDrop />
  <AppNotices />
</template>
