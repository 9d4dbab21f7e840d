<script setup lang="ts">
import { useLanStore } from './store.ts'

const lan = useLanStore()
</script>

<template>
  <p v-if="lan.isWaitedFor" role="status">It is your move.</p>
  <p v-else-if="lan.isOwner && lan.isPicking" role="status">It is your pick.</p>
</template>

<style scoped>
p {
  color: var(--attention);
  font-weight: 650;
}
</style>
