<script setup lang="ts">
import ScreenFrame from './ScreenFrame.vue'
import SettingsForm from './SettingsForm.vue'
</script>

<template>
  <ScreenFrame title="Settings" :width="34">
    <div class="panel sheet"><SettingsForm /></div>
  </ScreenFrame>
</template>

<style scoped>
.sheet {
  padding: 1.25rem;
}
</style>
