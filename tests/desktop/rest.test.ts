import { EventEmitter } from 'node:events'
import { cachedDataVersionTag } from 'node:v8'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { messagesBetweenRests, pooledMs, quietMs, restWhenQuiet } from '../../src-main/desktop/rest.ts'
import { channels } from '../../src-main/platform/channels.ts'

function watchedPage() {
  const contents = Object.assign(new EventEmitter(), { send: vi.fn() })
  return { contents, noteMessage: restWhenQuiet(contents) }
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
    for (let message = 0; message < messagesBetweenRests; message++) noteMessage()
    for (const ms of [quietMs, pooledMs - quietMs]) {
      const garbage = new WeakRef({})
      // A weak reference holds on until the end of the task that made it.
      await new Promise(setImmediate)
      vi.advanceTimersByTime(ms)
      expect(garbage.deref()).toBeUndefined()
    }
    expect(cachedDataVersionTag()).toBe(tag)
  })
})
