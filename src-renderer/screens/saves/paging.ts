import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { whenConnected } from '../../stores/host.ts'

const pageSize = 20

/** One page of a list that the host keeps. It goes back to the first whenever `key` changes. */
export function usePaging<Item>(
  fetch: (page: { offset: number; limit: number }) => Promise<Item[] | undefined>,
  key: () => unknown = () => null,
) {
  const offset = ref(0)
  const fetched = shallowRef<Item[]>()
  /** Rows that have left this page, whose places the older ones have moved up into. */
  let gaps = 0
  let requests = 0

  async function load(): Promise<void> {
    const request = ++requests
    // One more than is shown tells whether there is another page.
    const found = await fetch({ offset: offset.value, limit: pageSize + 1 })
    if (!found || request !== requests) return
    if (found.length === 0 && offset.value > 0) newer()
    fetched.value = found
    gaps = 0
  }

  function newer(): void {
    offset.value = Math.max(0, offset.value - pageSize)
  }

  watch(key, () => (offset.value = 0), { flush: 'sync' })
  whenConnected(load, () => [offset.value, key()])

  return reactive({
    items: computed(() => fetched.value?.slice(0, pageSize)),
    hasOlder: computed(() => (fetched.value?.length ?? 0) > pageSize),
    offset,
    load,
    newer,
    older: () => void (offset.value += pageSize - gaps),
    noteDeletion: (isDeleted: boolean) => void (gaps += isDeleted ? 1 : -1),
  })
}

export type Paging = Omit<ReturnType<typeof usePaging<unknown>>, 'load' | 'noteDeletion'>
