<script setup lang="ts">
import CourseChart from '../../../table/CourseChart.vue'
import CourseSketch from '../../../table/CourseSketch.vue'
import AppDialog from '../../../ui/AppDialog.vue'

const title = 'Net worth by round'
</script>

<template>
  <div class="course">
    <AppDialog :title wide>
      <template #trigger>
        <CourseSketch caption="By round" :aria-label="title" :title />
      </template>
      <div class="chart"><CourseChart :label="title" /></div>
      <p class="dim">In $M, leaving out the cards in hand.</p>
    </AppDialog>
  </div>
</template>

<style scoped>
.chart {
  height: min(22rem, 60vh);
}
</style>
