import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import type { TaskCard } from '../../src-main/host/messages/tasks.ts'
import { useLanStore } from '../lan/store.ts'
import { useHostStore, whenConnected } from './host.ts'

/** The long work that the host is doing, whichever of the owner's pages asked for it. */
export const useTasksStore = defineStore('tasks', () => {
  const host = useHostStore()
  const lan = useLanStore()
  const heard = ref<TaskCard[]>([])

  host.onPush((push) => {
    if (push.type === 'tasks') heard.value = push.tasks
  })
  whenConnected(
    async () => {
      if (lan.isOwner) await host.ask('tasks.watch', {})
    },
    () => lan.isOwner,
  )

  return { running: computed(() => (host.status === 'up' ? heard.value : [])) }
})
