import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Reply } from '../../src-main/api/contract.ts'
import type { Briefing } from '../../src-main/host/messages/scenarios.ts'
import { useHostStore } from './host.ts'

/** More than the host takes, which then says so, and still few enough bytes for one message. */
const mostSent = 45_000

export function isScenarioFile({ name }: File): boolean {
  return /\.json$/i.test(name)
}

/** The scenario files that have been opened in this page. A game that is begun carries its own copy. */
export const useOwnScenariosStore = defineStore('own-scenarios', () => {
  const host = useHostStore()
  const opened = shallowRef<{ base64: string; briefing: Briefing }[]>([])

  /** Gives the way to its briefing. */
  async function read(file: File): Promise<Reply<{ text: string; link: string }>> {
    const bytes = await file
      .slice(0, mostSent)
      .arrayBuffer()
      .catch(() => null)
    if (!bytes) return { ok: false, reason: 'It could not be read. Check that it is a file, and try again.' }
    const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''))
    const reply = await host.request('scenarios.readOwn', { base64 })
    if (!reply.ok) return reply
    opened.value = [...opened.value, { base64, briefing: reply.value }]
    const link = `/scenario/${opened.value.length - 1}`
    return { ok: true, value: { text: `The scenario “${reply.value.name}” is ready to play.`, link } }
  }

  /** The same, but it tells the player of a fault, and gives undefined for it. */
  async function open(file: File): Promise<string | undefined> {
    const reply = await read(file)
    return host.settle(
      reply.ok ? reply : { ...reply, reason: `${file.name} cannot be used. ${reply.reason}` },
    )?.link
  }

  return { opened, read, open }
})
