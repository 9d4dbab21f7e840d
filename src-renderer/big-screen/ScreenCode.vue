<script setup lang="ts">
import { ref } from 'vue'
import { useLanStore } from '../lan/store.ts'
import DeadEnd from '../ui/DeadEnd.vue'

/** A code is quicker to type on a television than a whole new link. */
const lan = useLanStore()
const code = ref('')
const open = () => (location.search = new URLSearchParams({ tv: code.value }).toString())
</script>

<template>
  <DeadEnd title="The big screen" no-way-home>
    {{ lan.screenRefusal }}
    <template #remedy>
      <form @submit.prevent="open">
        <input v-model="code" class="input" aria-label="The big screen’s code" maxlength="12" required />
        <button class="button large primary">Open</button>
      </form>
    </template>
  </DeadEnd>
</template>

<style scoped>
form {
  display: flex;
  gap: 0.5rem;
}

input {
  text-transform: uppercase;
}
</style>
