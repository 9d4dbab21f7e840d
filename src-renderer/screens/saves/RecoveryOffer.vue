<script setup lang="ts">
import { LifeBuoy } from '@lucide/vue'
import { shallowRef } from 'vue'
import type { Replies } from '../../../src-main/api/contract.ts'
import { useHostStore, whenConnected } from '../../stores/host.ts'
import { useLibraryStore } from '../../stores/library.ts'
import { singly } from '../../ui/singly.ts'
import { dateAndTime } from '../../ui/words.ts'
import { restoredText } from './restored.ts'

const host = useHostStore()
const library = useLibraryStore()
const recovery = shallowRef<Replies['recovery.get']>()

async function load(): Promise<void> {
  recovery.value = await host.ask('recovery.get', {})
}

const restore = singly(async () => {
  const restored = await host.ask('recovery.restore', {})
  if (restored) library.added(restoredText(restored))
  // What came back before a cancel stays.
  else library.additions++
  await load()
})

async function dismiss(): Promise<void> {
  await host.ask('recovery.dismiss', {})
  await load()
}

whenConnected(load)
</script>

<template>
  <section v-if="recovery" class="offer panel" aria-labelledby="recovery">
    <h2 id="recovery" class="serif">
      <LifeBuoy />Your saved games {{ recovery.missing ? 'are missing' : 'were damaged' }}
    </h2>
    <p v-if="recovery.backup">
      The newest backup is from {{ dateAndTime(recovery.backup.takenAt) }}. Restoring it adds its games to any
      that you have played since. You can also do that later, from Backups on Saved games.
    </p>
    <p v-else>There is no backup to restore. Games that you exported can be imported again.</p>
    <p v-if="!recovery.missing" class="dim">The damaged file is kept in {{ recovery.setAside }}</p>
    <div class="buttons">
      <button v-if="recovery.backup" class="button large primary" @click="restore()">
        Restore the backup
      </button>
      <button class="button large" @click="dismiss">
        {{ recovery.backup ? 'Go on without it' : 'Dismiss' }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.offer {
  display: grid;
  gap: 0.5rem;
  padding: 1rem;
  border-color: var(--bad);
  overflow-wrap: anywhere;
}

h2,
.buttons {
  display: flex;
  gap: 0.5rem;
  align-items: center;
}

h2 {
  font-size: 1.2rem;
}

h2 svg {
  color: var(--bad);
}

.buttons {
  flex-wrap: wrap;
}
</style>
