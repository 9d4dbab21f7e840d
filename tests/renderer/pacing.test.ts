import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { paced } from '../../src-renderer/stores/pacing.ts'

const [person, bot] = [0, 1]

function table() {
  const shown = []
  const take = paced(({ revision }) => shown.push(revision))
  const push = (revision, toAct) =>
    take({ revision, toAct, seats: [{ bot: null }, { bot: 'easy' }] } as never)
  return { shown, push }
}

describe('pacing a run of bots’ moves', () => {
  beforeEach(() => void vi.useFakeTimers())
  afterEach(() => void vi.useRealTimers())

  it('shows the answer to a person’s move at once, and the bots’ moves a beat later', () => {
    const { shown, push } = table()
    push(1, person)
    for (const revision of [2, 3, 4]) push(revision, bot)
    expect(shown).toEqual([1, 2])
    vi.runAllTimers()
    expect(shown).toEqual([1, 2, 3, 4])
  })

  it.each([person, null])('holds nothing back once the move is %s’s', (toAct) => {
    const { shown, push } = table()
    push(1, bot)
    push(2, bot)
    push(3, toAct)
    expect(shown).toEqual([1, 2, 3])
    expect(vi.getTimerCount()).toBe(0)
  })
})
