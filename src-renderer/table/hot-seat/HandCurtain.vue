<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'
import { useTableStore } from '../../stores/table.ts'
import PlayerMark from '../../ui/PlayerMark.vue'

const table = useTableStore()
</script>

<template>
  <div class="curtain">
    <p class="serif"><EyeOff />Hands are hidden</p>
    <div class="peeks">
      <button v-for="seat in table.update.held" :key="seat" class="button" @click="table.lift(seat)">
        <PlayerMark :seat aria-hidden="true" />
        <span class="truncate">Open {{ table.update.seats[seat]?.name }}’s hand</span>
        <Eye />
      </button>
    </div>
  </div>
</template>

<style scoped>
.curtain {
  display: grid;
  gap: 0.7rem;
  place-content: center;
  justify-items: center;
  height: 100%;
  padding: 0.75rem;
  background: repeating-linear-gradient(90deg, var(--sea), var(--panel) 1.5rem, var(--sea) 3rem);
}

p,
.peeks {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
  align-items: center;
  justify-content: center;
}

p {
  font-size: 1.2rem;
}

button {
  max-width: 15rem;
}
</style>
