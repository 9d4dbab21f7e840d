<script setup lang="ts">
import { ref } from 'vue'
import { useHostStore } from '../stores/host.ts'
import { useSettingsStore } from '../stores/settings.ts'
import { useRefusal } from '../ui/refusal.ts'
import { useLanStore } from './store.ts'

const host = useHostStore()
const lan = useLanStore()
const settings = useSettingsStore()
const name = ref(settings.current?.name ?? '')
// Whoever is put out has a link whose code no longer works.
const code = ref(lan.wasGuest ? '' : lan.linkCode)
const refusal = useRefusal(() => [name.value, code.value])

async function join(): Promise<void> {
  const reply = await host.request('guest.join', { code: code.value, name: name.value })
  refusal.value = reply.ok ? null : reply.reason
  if (reply.ok) await settings.change({ name: name.value.trim() })
}
</script>

<template>
  <main>
    <form class="panel" @submit.prevent="join">
      <div>
        <p class="label">Worldstage</p>
        <h1 class="serif">Join the table</h1>
      </div>
      <p v-if="lan.wasGuest" role="status">
        You are no longer at this table. The host has the new join code.
      </p>
      <label>
        <span class="label">Your name</span>
        <input v-model="name" class="input" maxlength="40" autocomplete="nickname" required autofocus />
      </label>
      <label>
        <span class="label">Join code</span>
        <input
          v-model="code"
          class="code input"
          maxlength="12"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          required
        />
      </label>
      <p v-if="refusal" class="bad" role="alert">{{ refusal }}</p>
      <button class="button large primary">Join</button>
    </form>
  </main>
</template>

<style scoped>
main {
  display: grid;
  place-items: center;
  min-height: 100dvh;
  padding: 1rem;
  background: radial-gradient(60rem 26rem at top, #14284a, transparent) no-repeat;
}

form {
  display: grid;
  gap: 1rem;
  width: min(24rem, 100%);
  padding: 1.5rem;
}

label {
  display: grid;
  gap: 0.35rem;
}

h1 {
  font-size: 1.9rem;
}

/* A phone zooms in on a field with smaller text. */
.input {
  min-height: 2.75rem;
  font-size: 1rem;
}

.code {
  letter-spacing: 0.18em;
  text-transform: uppercase;
}
</style>
