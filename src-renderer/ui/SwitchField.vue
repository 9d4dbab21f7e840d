<script setup lang="ts">
import { SwitchRoot, SwitchThumb } from 'reka-ui'

const on = defineModel<boolean>({ required: true })
</script>

<template>
  <SwitchRoot v-model="on" class="check">
    <span class="track"><SwitchThumb class="thumb" /></span>
    <span><slot /></span>
  </SwitchRoot>
</template>

<style scoped>
.track {
  flex: none;
  width: 1.9rem;
  padding: 0.15rem;
  border-radius: 1rem;
  background: var(--line);
}

.thumb {
  display: block;
  width: 0.8rem;
  height: 0.8rem;
  border-radius: 50%;
  background: var(--text);
  transition: translate var(--motion);
}

[aria-checked='true'] .track {
  background: var(--attention);
}

[aria-checked='true'] .thumb {
  background: var(--ink);
  translate: 0.8rem;
}
</style>
