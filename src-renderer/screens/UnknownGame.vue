<script setup lang="ts">
import DeadEnd from '../ui/DeadEnd.vue'
</script>

<template>
  <DeadEnd title="There is no such game">Choose one of the games on the Home screen.</DeadEnd>
</template>
