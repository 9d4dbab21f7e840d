import { describe, expect, it, vi } from 'vitest'
import { makeBot } from '../../../../src-main/ai/bots.ts'
import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { DEVELOPMENTS } from '../../../../src-main/games/global-resolution/content/developments.ts'
import { gain } from '../../../../src-main/games/global-resolution/content/effects.ts'
import { globalResolution } from '../../../../src-main/games/global-resolution/index.ts'
import { OPTIONAL_RULES } from '../../../../src-main/games/global-resolution/rules/optional-rules.ts'

const SOURCE = '../../../../src-main/games/global-resolution'
const printed = { sides: ['usa', 'eu', 'india'], rules: [] }
const expanded = { ...printed, rules: ['space-age'] }

/** A copy of the game, with a card appended to each deck. */
async function laterGame() {
  vi.resetModules()
  const { DEVELOPMENTS } = await import(`${SOURCE}/content/developments.ts`)
  const { CRISES } = await import(`${SOURCE}/content/crises.ts`)
  DEVELOPMENTS.push({ name: 'Moon Base', effects: [gain(9, 'economy')], rule: 'space-age' })
  CRISES.push({ name: 'Moon War', type: 'war', value: 2, rule: 'space-age' })
  const { globalResolution } = await import(`${SOURCE}/index.ts`)
  vi.resetModules()
  return globalResolution
}

function play(module, setup, level) {
  const game = module.rules(setup)
  const bot = makeBot(module, setup, level, { effort: 0 })
  const chance = SeededChance.from('later')
  const events = []
  const state = game.setup(chance, events)
  const opening = game.clone(state)
  while (game.toAct(state) !== null)
    game.apply(state, bot(game.view(state, game.toAct(state)), chance), chance, events)
  return { opening, state, events }
}

const later = await laterGame()
const texts = (module, setup) => [module.cards(setup), module.present(setup).reference()]

describe('a later card', () => {
  it.each(['random', 'hard'])('leaves %s’s games without its rule as they were', (level) => {
    expect(play(later, printed, level)).toEqual(play(globalResolution, printed, level))
  })

  it('leaves older saves whole, and belongs only in a game with its rule', () => {
    const saves = [play(globalResolution, printed, 'random'), play(later, expanded, 'random')]
    const opens = (setup) => saves.map(({ opening }) => later.schemas.state(setup).safeParse(opening).success)
    expect(opens(printed)).toEqual([true, false])
    expect(opens(expanded)).toEqual([false, true])
  })

  it('is listed, and has a rule, only where it is in play', () => {
    expect(texts(later, printed)).toEqual(texts(globalResolution, printed))
    for (const text of texts(later, expanded)) {
      expect(JSON.stringify(text)).toContain('Moon Base')
      expect(JSON.stringify(text)).toContain('Moon War')
    }
  })

  it('is imagined and played under its rule', () => {
    const game = later.rules(expanded)
    const { opening, events } = play(later, expanded, 'normal')
    const imagined = game.imagine(game.view(opening, 'spectator'), SeededChance.from('later'))
    expect(later.schemas.state(expanded).safeParse(imagined).error).toBeUndefined()
    expect(events).toContainEqual(expect.objectContaining({ type: 'play', card: DEVELOPMENTS.length }))
  })
})

it('lets two rules amend one point only if they exclude each other', () => {
  for (const rule of OPTIONAL_RULES) {
    const clashes = (other) =>
      other !== rule && Object.keys(other.amends).some((point) => point in rule.amends)
    expect(rule.excludes ?? []).toEqual(
      expect.arrayContaining(OPTIONAL_RULES.filter(clashes).map(({ id }) => id)),
    )
  }
})

it('plays a game alike whether or not Hard has played one with legacies before', async () => {
  const [fresh, used] = [await laterGame(), await laterGame()]
  play(used, { ...printed, legacies: [['hard-power', 'foreign-service', 'central-bank'], [], []] }, 'hard')
  expect(play(used, printed, 'hard')).toEqual(play(fresh, printed, 'hard'))
})
