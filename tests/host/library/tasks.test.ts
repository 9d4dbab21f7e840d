import { describe, expect, it } from 'vitest'
import { within } from '../../../src-main/engine/pause.ts'
import { Cancelled, Tasks } from '../../../src-main/host/library/tasks.ts'

function watched() {
  const tasks = new Tasks(() => expect.unreachable())
  const heard = []
  tasks.listen((cards) => heard.push(cards.map(({ title, percent }) => `${title} ${percent}`).join()))
  return { tasks, heard }
}

async function endless(pause) {
  for (;;) await pause()
}

describe('long work', () => {
  it('tells of each rise in its progress, and of its end', async () => {
    const { tasks, heard } = watched()
    const value = await tasks.run('Copying', async (pause) => {
      for (const done of [0.25, 0.251, 0.1]) await pause(done)
      await within(pause, 0.5, 1)(0.5)
      return 'copy'
    })
    expect(value).toBe('copy')
    expect(heard).toEqual(['Copying 0', 'Copying 25', 'Copying 75', ''])
  })

  it('stops at its next pause when cancelled, while other work goes on', async () => {
    const { tasks } = watched()
    const [first, second] = [tasks.run('One', endless), tasks.run('Two', endless)]
    tasks.cancel(tasks.cards[0].id)
    await expect(first).rejects.toThrow(Cancelled)
    expect(tasks.cards).toMatchObject([{ title: 'Two' }])
    await tasks.close()
    expect(tasks.cards).toEqual([])
    await expect(second).rejects.toThrow(Cancelled)
  })
})
