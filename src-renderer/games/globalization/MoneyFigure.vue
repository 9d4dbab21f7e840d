<script setup lang="ts">
import AnimatedNumber from '../../ui/AnimatedNumber.vue'

defineProps<{ value: number }>()
</script>

<template>
  <span class="money">{{ value < 0 ? '−$' : '$' }}<AnimatedNumber :value="Math.abs(value)" />M</span>
</template>

<style scoped>
.money {
  white-space: nowrap;
}
</style>
