<script setup lang="ts">
import { Download, Ellipsis, Pencil, Trash2, Undo2 } from '@lucide/vue'
import { useTimeAgo } from '@vueuse/core'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { RouterLink } from 'vue-router'
import { useHostStore } from '../../stores/host.ts'
import { useLibraryStore } from '../../stores/library.ts'
import AppMenu from '../../ui/AppMenu.vue'
import type { MenuItem } from '../../ui/menu-item.ts'
import RenameDialog from '../../ui/RenameDialog.vue'
import { dateAndTime } from '../../ui/words.ts'

/** A saved game or a campaign in a list. Once deleted, it leaves a line from which to bring it back. */
const props = defineProps<{
  kind: 'saves' | 'campaigns'
  id: string
  name: string
  savedAt: number
  open: { label: string; to: string }
  /** Items that come first in its menu. */
  more?: MenuItem[]
  undeletable?: boolean
}>()
const emit = defineEmits<{ deleted: [isDeleted: boolean] }>()
const host = useHostStore()
const library = useLibraryStore()
const row = useTemplateRef<HTMLElement>('row')
const newName = ref<string>()
const title = computed(() => newName.value ?? props.name)
const isRenaming = ref(false)
const isDeleted = ref(false)
const when = useTimeAgo(() => props.savedAt)

const items = computed(() => [
  ...(props.more ?? []),
  { label: 'Rename', icon: Pencil, run: () => (isRenaming.value = true) },
  { label: 'Export', icon: Download, run: () => library.exportFile(props.id) },
  ...(props.undeletable ? [] : [{ label: 'Delete', icon: Trash2, run: () => setDeleted(true) }]),
])

const rename = (name: string) => host.request(`${props.kind}.rename`, { id: props.id, name })

async function setDeleted(deleted: boolean): Promise<void> {
  if ((await host.ask(`${props.kind}.delete`, { id: props.id, deleted })) === undefined) return
  isDeleted.value = deleted
  emit('deleted', deleted)
  await nextTick()
  row.value?.querySelector<HTMLElement>('.button')?.focus()
}
</script>

<template>
  <li ref="row" class="row panel" :class="{ gone: isDeleted }">
    <template v-if="isDeleted">
      <p :id="`row-${id}`" class="words dim">Deleted “{{ title }}”.</p>
      <button class="button" :aria-describedby="`row-${id}`" @click="setDeleted(false)"><Undo2 />Undo</button>
    </template>
    <template v-else>
      <span class="icon"><slot name="icon" /></span>
      <div class="words">
        <h2 :id="`row-${id}`" class="serif">{{ title }}</h2>
        <p class="dim">
          <slot name="facts" /> · <time :title="when">{{ dateAndTime(savedAt) }}</time>
        </p>
      </div>
      <div class="players"><slot /></div>
      <div class="buttons">
        <RouterLink class="open button" :to="open.to" :aria-describedby="`row-${id}`">{{
          open.label
        }}</RouterLink>
        <AppMenu :label="`More for ${title}`" :items><Ellipsis /></AppMenu>
      </div>
      <RenameDialog v-model:open="isRenaming" :name="title" :rename @renamed="newName = $event" />
    </template>
  </li>
</template>

<style scoped>
.row {
  display: grid;
  grid-template: 'icon words buttons' '. players players' / auto minmax(0, 1fr) auto;
  gap: 0.45rem 0.8rem;
  align-items: center;
  padding: 0.7rem 0.85rem;
}

.gone {
  display: flex;
  justify-content: space-between;
  border-style: dashed;
  background: none;
  overflow-wrap: anywhere;
}

.icon {
  display: grid;
  font-size: 1.15rem;
}

h2 {
  font-size: 1.1rem;
  overflow-wrap: anywhere;
}

.words p,
.players {
  font-size: var(--text-sm);
}

.players {
  grid-area: players;
}

.buttons {
  display: flex;
  gap: 0.35rem;
}

.open {
  min-width: 5.25rem;
  border-color: var(--line);
  font-weight: 650;
}

@media (width < 640px) {
  .row {
    grid-template-areas: 'icon words buttons' 'players players players';
    column-gap: 0.6rem;
  }

  .icon {
    align-self: start;
    font-size: var(--text-md);
  }

  h2 {
    font-size: var(--text-lg);
  }

  .open {
    min-width: 0;
  }
}
</style>
