<script setup lang="ts">
import type { GameInfo } from '../../../src-main/engine/module.ts'
import WorldMap from '../../table/WorldMap.vue'

/** With `seated`, only those sides are coloured. */
defineProps<{ info: GameInfo; seated?: string[] }>()

const regionTints = [
  '#2f5d99',
  '#3f7fb2',
  '#4c5faa',
  '#8a6d2b',
  '#a6623a',
  '#ab8a38',
  '#2c7460',
  '#3f8c5c',
  '#26808a',
]
</script>

<template>
  <!-- A game whose sides are nations shows them. Any other shows the world's regions. -->
  <WorldMap>
    <template #shapes="{ nations, regions }">
      <template v-if="info.sides.every(({ id }) => id in nations)">
        <path
          v-for="{ id, colour } in info.sides"
          :key="id"
          :d="nations[id]"
          :fill="colour"
          :opacity="seated?.includes(id) === false ? 0 : 0.8"
        />
      </template>
      <template v-else>
        <path v-for="(path, name, index) in regions" :key="name" :d="path" :fill="regionTints[index]" />
      </template>
    </template>
  </WorldMap>
</template>
