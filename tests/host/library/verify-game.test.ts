import { expect, it, onTestFinished, vi } from 'vitest'
import { gameModule } from '../../../src-main/games/index.ts'
import { verifyGame } from '../../../src-main/host/library/verify-game.ts'
import { Damaged } from '../../../src-main/saves/failures.ts'
import { seedRecord } from '../../support/seed-save.ts'

it('words each round’s stories once, and refuses a game whose stories cannot be worded', () => {
  const record = seedRecord({ game: 'globalization', until: ({ round }) => round === 3 })
  const module = gameModule('globalization')
  const presenter = module.present(record.snapshot.setup)
  const stories = vi.fn(presenter.stories)
  const present = vi.spyOn(module, 'present').mockReturnValue({ ...presenter, stories })
  onTestFinished(() => present.mockRestore())

  verifyGame(record)
  expect(stories.mock.calls.map(([{ number }]) => number)).toEqual([1, 2, 3])
  stories.mockImplementation(() => {
    throw new RangeError('No such company')
  })
  expect(() => verifyGame(record)).toThrow(Damaged)
})
