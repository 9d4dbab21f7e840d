<script setup lang="ts">
import type { WayIn } from '../../src-main/api/lan.ts'
import QrCode from '../lan/QrCode.vue'

/** It is sized by the text around it. */
defineProps<{ way: WayIn }>()
</script>

<template>
  <section class="way-in" aria-label="How to join">
    <QrCode class="qr" :text="way.link" />
    <div>
      <p class="dim">Join at</p>
      <p>
        <b>{{ way.address }}:{{ way.port }}</b>
      </p>
      <p class="code">{{ way.code }}</p>
    </div>
  </section>
</template>

<style scoped>
.way-in {
  display: flex;
  gap: 0.8em;
  align-items: center;
}

.qr {
  flex: none;
  width: var(--qr-size, 6.5em);
}

.code {
  color: var(--attention);
  font-size: 2em;
  font-weight: 750;
  letter-spacing: 0.1em;
  line-height: 1.15;
}
</style>
