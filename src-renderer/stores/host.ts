import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import type { Input, Method, Push, Replies, Reply, WindowBridge } from '../../src-main/api/contract.ts'
import type { Files } from '../../src-main/api/files.ts'
import { httpFiles } from './http-files.ts'
import { openSocket, type Status } from './socket.ts'

declare global {
  interface Window {
    worldstage?: WindowBridge & Files
  }
}

export const useHostStore = defineStore('host', () => {
  const status = ref<Status>(window.worldstage ? 'up' : 'connecting')
  /** Why the last thing asked for could not be done. */
  const complaint = ref<string | null>(null)
  /** What has just been done, with the way to what it made. */
  const news = ref<{ text: string; link?: string } | null>(null)
  const files: Files =
    window.worldstage ?? httpFiles(new URLSearchParams(location.search).get('secret') ?? '')
  const listeners = new Set<(push: Push) => void>()
  const send = window.worldstage?.request ?? openSocket(socketUrl(), (next) => (status.value = next), tell)
  window.worldstage?.onPushText((text) => tell(JSON.parse(text) as Push))

  function tell(push: Push): void {
    for (const listener of listeners) listener(push)
  }

  /** Vue's proxies cannot cross the preload bridge, so every input goes as plain JSON. */
  function request<M extends Method>(method: M, input: Input<M>): Promise<Reply<Replies[M]>> {
    return send(method, JSON.parse(JSON.stringify(input)) as Input<M>)
  }

  /** Tells the player of a refusal, and gives undefined for it. */
  function settle<Value>(reply: Reply<Value>): Value | undefined {
    if (reply.ok) return reply.value
    // A lost connection has a notice of its own, and whoever cancels needs none.
    if (status.value === 'up' && !reply.cancelled) complaint.value = reply.reason
    return undefined
  }

  async function ask<M extends Method>(method: M, input: Input<M>): Promise<Replies[M] | undefined> {
    return settle(await request(method, input))
  }

  /** Returns the way to stop listening. Pushes keep their order, but one may come before a reply or after it. */
  function onPush(listener: (push: Push) => void): () => void {
    listeners.add(listener)
    return () => listeners.delete(listener)
  }

  return { status, complaint, news, files, request, settle, ask, onPush }
})

/** Loads now, again whenever a lost connection is back, and again when `key` changes. */
export function whenConnected(load: () => Promise<void>, key: () => unknown = () => null): void {
  const host = useHostStore()
  watch(
    [() => host.status, key],
    async () => {
      if (host.status === 'up') await load()
    },
    { immediate: true },
  )
}

function socketUrl(): string {
  const url = new URL(`/ws${location.search}`, location.href)
  url.protocol = url.protocol.replace('http', 'ws')
  return url.href
}
