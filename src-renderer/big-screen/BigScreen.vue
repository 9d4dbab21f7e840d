<script setup lang="ts">
import { onUnmounted } from 'vue'
import { useLanStore } from '../lan/store.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import ScreenCode from './ScreenCode.vue'
import ScreenGame from './ScreenGame.vue'
import ScreenLobby from './ScreenLobby.vue'

/** The table for a whole room to see. It follows the lobby, and has nothing to press. */
const catalog = useCatalogStore()
const lan = useLanStore()

// A `:has()` on the root would be looked at again at each change of every page.
const { classList } = document.documentElement
classList.add('for-a-room')
onUnmounted(() => classList.remove('for-a-room'))
</script>

<template>
  <div class="big-screen">
    <template v-if="lan.standing === 'screen' && catalog.games.length > 0">
      <ScreenGame v-if="lan.lobby?.slot" :id="lan.lobby.slot" :key="lan.lobby.slot" :lobby="lan.lobby" />
      <ScreenLobby v-else />
    </template>
    <ScreenCode v-else-if="lan.screenRefusal" />
  </div>
</template>

<style>
/* The same picture on any screen: 29 pixels to the rem at 1920x1080, and twice that at 3840x2160. */
:root.for-a-room {
  font-size: min(1.5vw, 2.667vh);
}
</style>

<style scoped>
.big-screen {
  height: 100dvh;
  overflow: clip;
}
</style>
