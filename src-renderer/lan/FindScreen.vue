<script setup lang="ts">
import { RefreshCw } from '@lucide/vue'
import { onMounted, ref, shallowRef } from 'vue'
import type { FoundTable } from '../../src-main/api/network.ts'
import ScreenFrame from '../screens/ScreenFrame.vue'
import { useHostStore } from '../stores/host.ts'
import { useRefusal } from '../ui/refusal.ts'

const host = useHostStore()
/** Null while looking. */
const tables = shallowRef<FoundTable[] | null>(null)
const address = ref('')
const refusal = useRefusal(() => [address.value, tables.value])
const opened = ref<string | null>(null)

async function look(): Promise<void> {
  tables.value = null
  tables.value = (await host.ask('lan.find', {})) ?? []
}

async function visit(where: string): Promise<void> {
  const reply = await host.request('lan.visit', { address: where })
  refusal.value = reply.ok ? null : reply.reason
  opened.value = reply.ok ? reply.value.link : null
}

onMounted(look)
</script>

<template>
  <ScreenFrame eyebrow="Play on the LAN" title="Join a game">
    <template #actions>
      <button class="button" :disabled="!tables" @click="look"><RefreshCw />Look again</button>
    </template>
    <section aria-labelledby="open-tables" aria-live="polite">
      <h2 id="open-tables" class="label">Open tables on this network</h2>
      <p v-if="!tables" class="row panel dim">Looking…</p>
      <p v-else-if="tables.length === 0" class="row panel dim">
        None found. Ask the host to choose “Open to the LAN”, or type the address from their screen.
      </p>
      <div v-for="{ name, link } in tables" :key="link" class="row panel">
        <p>
          <b>{{ name }}</b> <span class="dim">{{ link }}</span>
        </p>
        <button class="button large primary" :aria-label="`Join ${name}`" @click="visit(link)">Join</button>
      </div>
    </section>
    <form @submit.prevent="visit(address)">
      <label>
        <span class="label">Address or link</span>
        <input v-model="address" class="input" placeholder="192.168.1.20:47111" spellcheck="false" required />
      </label>
      <button class="button large">Open</button>
    </form>
    <p v-if="refusal" class="bad" role="alert">{{ refusal }}</p>
    <p v-if="opened" role="status">
      Go on in your browser, at <b>{{ opened }}</b>
    </p>
  </ScreenFrame>
</template>

<style scoped>
section {
  display: grid;
  gap: 0.4rem;
}

.row,
form {
  display: flex;
  gap: 0.75rem;
  align-items: center;
  justify-content: space-between;
}

.row {
  min-height: 3.75rem;
  padding: 0.6rem 0.9rem;
}

.row p {
  display: grid;
  overflow-wrap: anywhere;
}

form {
  align-items: end;
}

label {
  flex: 1;
}
</style>
