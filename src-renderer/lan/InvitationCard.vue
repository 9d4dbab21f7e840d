<script setup lang="ts">
import { Check, Copy } from '@lucide/vue'
import { useClipboard } from '@vueuse/core'
import { computed } from 'vue'
import type { Invitation } from '../../src-main/api/lan.ts'
import { useHostStore } from '../stores/host.ts'
import QrCode from './QrCode.vue'

const props = defineProps<{ invitation: Invitation }>()
const host = useHostStore()
// The desktop grants no permissions, so copying falls back on a selection.
const { copy, copied } = useClipboard({ legacy: true })
const address = computed({
  get: () => props.invitation.address,
  set: (chosen) => void host.ask('lan.address', { address: chosen }),
})
</script>

<template>
  <section class="invitation panel" aria-label="Invitation">
    <QrCode class="qr" :text="invitation.link" />
    <div class="ways">
      <p class="dim">Guests scan the QR code, or open the link in any browser on this network.</p>
      <div>
        <h2 class="label">Link</h2>
        <p class="link">
          <b>{{ invitation.link }}</b>
          <button class="button" @click="copy(invitation.link)">
            <component :is="copied ? Check : Copy" />{{ copied ? 'Copied' : 'Copy' }}
          </button>
        </p>
      </div>
      <div>
        <h2 class="label">Join code</h2>
        <p class="code">{{ invitation.code }}</p>
      </div>
      <label v-if="invitation.adapters.length > 1">
        <span class="label">Network</span>
        <select v-model="address" class="input">
          <option v-for="adapter in invitation.adapters" :key="adapter.address" :value="adapter.address">
            {{ adapter.name }} · {{ adapter.address }}
          </option>
        </select>
      </label>
      <p v-if="invitation.adapters.length === 0" class="bad">
        This computer is on no network. Join one, then close the table and open it again.
      </p>
    </div>
    <details>
      <summary>If a guest cannot connect</summary>
      <ul class="dim">
        <li>Both devices must be on one network. Guest and hotel Wi-Fi often keeps devices apart.</li>
        <li>This computer’s firewall must let Worldstage take connections on port {{ invitation.port }}.</li>
        <li>Turn off any VPN, and mobile data on a phone.</li>
        <li v-if="invitation.adapters.length > 1">Try another of this computer’s networks, above.</li>
        <li>The link starts with http, not https. Traffic on the LAN is not encrypted.</li>
      </ul>
    </details>
  </section>
</template>

<style scoped>
.invitation {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem 1.25rem;
  align-items: start;
  padding: 1rem;
}

.qr {
  width: 10.5rem;
}

.ways {
  display: grid;
  flex: 1 1 16rem;
  gap: 0.6rem;
}

.link {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  font-size: var(--text-lg);
}

.link b {
  overflow-wrap: anywhere;
}

.code {
  color: var(--attention);
  font-size: 2rem;
  font-weight: 750;
  letter-spacing: 0.18em;
  line-height: 1.15;
}

details {
  flex-basis: 100%;
}

summary {
  padding-block: 0.2rem;
  cursor: pointer;
}

ul {
  padding: 0.3rem 0 0 1.1rem;
  list-style: disc;
}
</style>
