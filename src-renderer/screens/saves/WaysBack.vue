<script setup lang="ts">
import { DatabaseBackup, Trash2 } from '@lucide/vue'
import { RouterLink } from 'vue-router'
</script>

<template>
  <RouterLink class="button large" to="/deleted"><Trash2 />Recently deleted</RouterLink>
  <RouterLink class="button large" to="/backups"><DatabaseBackup />Backups</RouterLink>
</template>
