<script setup lang="ts">
const typed = defineModel<string>({ required: true })
</script>

<template>
  <label>
    <span class="label">Search</span>
    <input
      v-model="typed"
      class="input"
      type="search"
      maxlength="200"
      placeholder="A name, a player or a game"
    />
  </label>
</template>

<style scoped>
label {
  display: grid;
  gap: 0.35rem;
}

.input {
  min-height: 2.5rem;
}
</style>
