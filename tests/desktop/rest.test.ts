import { EventEmitter } from 'node:events'
import { cachedDataVersionTag } from 'node:v8'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { idleThreadMs } from '../../src-main/ai/pool.ts'
import { longQuietMs, messagesBetweenRests, quietMs, restWhenQuiet } from '../../src-main/desktop/rest.ts'
import { channels } from '../../src-main/platform/channels.ts'

function watchedPage() {
  const contents = Object.assign(new EventEmitter(), { send: vi.fn() })
  return { contents, noteMessage: restWhenQuiet(contents) }
}

function chatter(noteMessage, messages: number) {
  for (let message = 0; message < messages; message++) noteMessage()
}

async function collectsWithin(ms: number) {
  const garbage = new WeakRef({})
  // A weak reference holds on until the end of the task that made it.
  await new Promise(setImmediate)
  vi.advanceTimersByTime(ms)
  return garbage.deref() === undefined
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }))
afterEach(() => void vi.useRealTimers())

describe('a quiet window', () => {
  it('rests once, and neither during messages nor while somebody is pointing', () => {
    const { contents, noteMessage } = watchedPage()
    for (const stir of [noteMessage, noteMessage, () => contents.emit('input-event')]) {
      stir()
      vi.advanceTimersByTime(quietMs - 1)
    }
    expect(contents.send).not.toHaveBeenCalled()
    vi.runAllTimers()
    contents.emit('input-event')
    vi.runAllTimers()
    expect(contents.send.mock.calls).toEqual([[channels.rest]])
  })

  it('keeps its caches through later pauses, until it has been busy again', () => {
    const { contents, noteMessage } = watchedPage()
    const moveAndPonder = () => (noteMessage(), vi.runAllTimers())
    for (let move = 0; move < messagesBetweenRests; move++) moveAndPonder()
    expect(contents.send).toHaveBeenCalledTimes(1)
    moveAndPonder()
    expect(contents.send).toHaveBeenCalledTimes(2)
  })

  it('is left alone once it has closed', () => {
    const { contents, noteMessage } = watchedPage()
    noteMessage()
    contents.emit('destroyed')
    expect(vi.getTimerCount()).toBe(0)
  })

  it("has the host's garbage collected twice, and leaves its compiled code valid", async () => {
    const { noteMessage } = watchedPage()
    const tag = cachedDataVersionTag()
    chatter(noteMessage, messagesBetweenRests)
    expect(await collectsWithin(quietMs)).toBe(true)
    expect(await collectsWithin(longQuietMs - quietMs)).toBe(true)
    expect(cachedDataVersionTag()).toBe(tag)
  })

  it('follows each first collection with a second, however the pauses fall', async () => {
    const { noteMessage } = watchedPage()
    chatter(noteMessage, messagesBetweenRests)
    vi.advanceTimersByTime(quietMs)
    for (const messages of [messagesBetweenRests - 1, 1]) {
      chatter(noteMessage, messages)
      vi.advanceTimersByTime(longQuietMs - 1)
      expect(await collectsWithin(1)).toBe(true)
    }
  })

  it("collects last when V8's pool will give up the pages of the bots' threads", () => {
    expect(longQuietMs - idleThreadMs).toBeGreaterThan(12_000)
  })
})
