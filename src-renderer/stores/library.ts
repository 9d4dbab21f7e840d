import { defineStore } from 'pinia'
import { ref } from 'vue'
import { useHostStore } from './host.ts'

/** What can be done to a saved game or a campaign from any screen. Each says how it went. */
export const useLibraryStore = defineStore('library', () => {
  const host = useHostStore()
  /** Grows when games are added, so that a list knows to load again. */
  const additions = ref(0)

  function added(text: string, link?: string): void {
    host.complaint = null
    host.news = { text, link }
    additions.value++
  }

  async function importFile(dropped?: File): Promise<void> {
    const imported = host.settle(await host.files.importSave(dropped))
    if (!imported) return
    const { kind, id, name } = imported
    added(`Imported “${name}”.`, `/${kind === 'game' ? 'table' : 'campaign'}/${id}`)
  }

  async function exportFile(id: string): Promise<void> {
    const name = host.settle(await host.files.exportSave(id))
    if (name) host.news = { text: `Exported as ${name}.` }
  }

  async function saveCopy(id: string): Promise<void> {
    const copy = await host.ask('saves.duplicate', { id })
    if (copy) added('A copy is in Saved games.', `/table/${copy.id}`)
  }

  return { additions, added, importFile, exportFile, saveCopy }
})
