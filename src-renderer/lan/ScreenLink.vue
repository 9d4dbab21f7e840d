<script setup lang="ts">
import { Tv } from '@lucide/vue'
import { useHostStore } from '../stores/host.ts'

defineProps<{ link: string }>()
const host = useHostStore()
const hasWindows = window.worldstage !== undefined
</script>

<template>
  <section class="panel" aria-label="Big screen">
    <Tv class="icon dim" />
    <p>
      <b>Big screen</b>
      <small class="dim"
        >It shows no hand. On a television, open <b>{{ link }}</b></small
      >
    </p>
    <button v-if="hasWindows" class="button" @click="host.ask('lan.showScreen', {})">
      Open in a second window
    </button>
    <a v-else class="button" :href="link" target="_blank" rel="noreferrer">Open in a new tab</a>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem 0.6rem;
  align-items: center;
  padding: 0.5rem 0.75rem;
}

.icon {
  font-size: 1.3rem;
}

p {
  display: grid;
  flex: 1 1 14rem;
  overflow-wrap: anywhere;
}

small {
  font-size: var(--text-sm);
}

small b {
  display: inline-block;
  color: var(--text);
  user-select: all;
}
</style>
