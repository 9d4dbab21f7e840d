<script setup lang="ts">
import { CircleAlert, CircleCheck, Unplug, X } from '@lucide/vue'
import { useTimeoutFn } from '@vueuse/core'
import { computed, watch } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { useLanStore } from '../lan/store.ts'
import { useHostStore } from '../stores/host.ts'
import { useLibraryStore } from '../stores/library.ts'
import { useTasksStore } from '../stores/tasks.ts'
import DropOutcomes from './DropOutcomes.vue'
import TaskNotice from './TaskNotice.vue'

const host = useHostStore()
const lan = useLanStore()
const library = useLibraryStore()
const tasks = useTasksStore()
const route = useRoute()
/** A guest's page tells of a closed table itself. */
const isCutOff = computed(() => host.status === 'down' || (host.status === 'closed' && lan.isOwner))
const dismiss = () => (host.complaint = null)
const dismissNews = () => (host.news = null)
const expiry = useTimeoutFn(dismissNews, 10_000, { immediate: false })

// A refusal is about where the page stood when it asked.
watch([() => route.path, () => lan.standing], dismiss)
watch(() => route.path, dismissNews)
watch(
  () => route.path,
  () => (library.outcomes = []),
)
watch(
  () => host.news,
  () => expiry.start(),
)
</script>

<template>
  <div class="notices" role="alert" aria-live="assertive">
    <p v-if="isCutOff" class="notice">
      <Unplug />
      <span v-if="lan.standing && !lan.isOwner">
        <strong>Connection lost.</strong> Your seat is kept. This page will come back by itself, once you are
        on the host’s network and the table is open.
      </span>
      <span v-else>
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
  <div class="notices news" aria-live="polite">
    <p v-if="host.news" class="notice" @pointerenter="expiry.stop" @focusin="expiry.stop">
      <CircleCheck />
      <span>{{ host.news.text }}</span>
      <RouterLink v-if="host.news.link" class="button" :to="host.news.link">Open</RouterLink>
      <button class="button" aria-label="Dismiss" @click="dismissNews"><X /></button>
    </p>
    <DropOutcomes v-if="library.outcomes.length > 0" class="notice" />
    <TaskNotice v-for="task in tasks.running" :key="task.id" class="notice" :task />
  </div>
</template>

<style scoped>
.notices {
  --tone: var(--bad);

  position: fixed;
  z-index: 60;
  top: 3.75rem;
  left: 0.75rem;
  display: grid;
  gap: 0.5rem;
  max-width: min(28rem, 100vw - 1.5rem);
}

.news {
  --tone: var(--good);

  top: auto;
  bottom: 4rem;
}

.button {
  flex: none;
}

.notice {
  display: flex;
  gap: 0.7rem;
  align-items: center;
  padding: 0.6rem 0.8rem;
  border: 1px solid var(--tone);
  border-radius: var(--radius);
  background: var(--panel);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
}

.notice > svg {
  color: var(--tone);
}
</style>
