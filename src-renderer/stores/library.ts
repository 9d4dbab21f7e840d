import { defineStore } from 'pinia'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Imported } from '../../src-main/host/messages/library.ts'
import { counted } from '../ui/words.ts'
import { useHostStore } from './host.ts'

/** What came of one of several dropped files. Only one that was imported has a link. */
interface Outcome {
  file: string
  text: string
  link?: string
}

function newsOf({ kind, name, added }: Imported): string {
  if (kind === 'scenario') return `The scenario “${name}” is ready to play.`
  if (kind !== 'career') return `Imported “${name}”.`
  return added
    ? `Added ${counted(added, 'game')} to the career.`
    : 'The career has all of those games already.'
}

/** What can be done to a saved game or a campaign from any screen. Each says how it went. */
export const useLibraryStore = defineStore('library', () => {
  const router = useRouter()
  const host = useHostStore()
  /** Grows when games are added, so that a list knows to load again. */
  const additions = ref(0)
  const outcomes = ref<Outcome[]>([])

  function added(text: string, link?: string): void {
    host.complaint = null
    host.news = { text, link }
    additions.value++
  }

  async function importFile(dropped?: File): Promise<void> {
    const imported = host.settle(await host.files.importSave(dropped))
    if (!imported) return
    if (imported.kind === 'scenario') {
      host.complaint = null
      await router.push(imported.screen)
    } else added(newsOf(imported), imported.screen)
  }

  /** Cancelling one file cancels those after it too. */
  async function importDropped(files: File[]): Promise<void> {
    outcomes.value = []
    if (files.length === 1) return importFile(files[0])
    host.complaint = host.news = null
    const all: Outcome[] = []
    for (const [index, file] of files.entries()) {
      const reply = await host.files.importSave(file)
      if (!reply.ok && reply.cancelled) {
        outcomes.value = [
          ...all,
          ...files.slice(index).map(({ name }) => ({ file: name, text: 'Cancelled.' })),
        ]
        return
      }
      if (!reply.ok) all.push({ file: file.name, text: reply.reason })
      else if (reply.value) {
        all.push({ file: file.name, text: newsOf(reply.value), link: reply.value.screen })
        additions.value++
      }
      outcomes.value = [...all]
    }
  }

  async function exportFile(id: string): Promise<void> {
    const name = host.settle(await host.files.exportSave(id))
    if (name) host.news = { text: `Exported as ${name}.` }
  }

  async function saveCopy(id: string): Promise<void> {
    const copy = await host.ask('saves.duplicate', { id })
    if (copy) added('A copy is in Saved games.', `/table/${copy.id}`)
  }

  return { additions, outcomes, added, importFile, importDropped, exportFile, saveCopy }
})
