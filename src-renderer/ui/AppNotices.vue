<script setup lang="ts">
import { CircleAlert, Unplug, X } from '@lucide/vue'
import { watch } from 'vue'
import { useRoute } from 'vue-router'
import { useHostStore } from '../stores/host.ts'

const host = useHostStore()
const route = useRoute()
const dismiss = () => (host.complaint = null)
watch(() => route.path, dismiss)
</script>

<template>
  <div class="notices" role="alert" aria-live="assertive">
    <p v-if="host.status === 'down'" class="notice">
      <Unplug />
      <span>
        <strong>Connection lost.</strong> Your games are saved. Start Worldstage again if it was closed, and
        this page will reconnect.
      </span>
    </p>
    <p v-else-if="host.complaint" class="notice">
      <CircleAlert />
      <span>{{ host.complaint }}</span>
      <button class="button" aria-label="Dismiss" @click="dismiss"><X /></button>
    </p>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 60;
  top: 3.75rem;
  left: 0.75rem;
  max-width: min(28rem, 100vw - 1.5rem);
}

.notice {
  display: flex;
  gap: 0.7rem;
  align-items: center;
  padding: 0.6rem 0.8rem;
  border: 1px solid var(--bad);
  border-radius: var(--radius);
  background: var(--panel);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
}

.notice > svg {
  color: var(--bad);
}
</style>
