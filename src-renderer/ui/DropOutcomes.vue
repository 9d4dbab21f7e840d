<script setup lang="ts">
import { CircleAlert, CircleCheck, X } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { useLibraryStore } from '../stores/library.ts'

const library = useLibraryStore()
</script>

<template>
  <section class="outcomes" aria-label="Dropped files">
    <ul tabindex="0">
      <li v-for="({ file, text, link }, index) in library.outcomes" :key="index">
        <CircleCheck v-if="link" class="good" />
        <CircleAlert v-else class="bad" />
        <span>
          <strong>{{ file }}</strong>
          {{ text }}
        </span>
        <RouterLink v-if="link" class="button" :to="link">Open</RouterLink>
      </li>
    </ul>
    <button class="button" aria-label="Dismiss" @click="library.outcomes = []"><X /></button>
  </section>
</template>

<style scoped>
.outcomes {
  --tone: var(--line);
}

ul {
  display: grid;
  flex: 1;
  gap: 0.6rem;
  max-height: 45dvh;
  overflow-y: auto;
}

li {
  display: flex;
  gap: 0.7rem;
  align-items: center;
}

span {
  flex: 1;
}

strong {
  display: block;
}

.good {
  color: var(--good);
}

.bad {
  color: var(--bad);
}

.button {
  flex: none;
}

.outcomes > .button {
  align-self: start;
}
</style>
