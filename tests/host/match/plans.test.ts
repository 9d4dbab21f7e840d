import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { SeededChance, pick } from '../../../src-main/engine/chance.ts'
import { DEVELOPMENTS } from '../../../src-main/games/global-resolution/content/developments.ts'
import { play } from '../../../src-main/host/match/steps.ts'
import { SheetGame, sixNations } from '../../support/on-sheets.ts'
import { testHost } from '../../support/test-host.ts'

const card = (name) => DEVELOPMENTS.findIndex((each) => each.name === name)
const plays = (...names) =>
  names.map((name) => ({
    question: 'policy',
    action: { type: 'play', card: card(name), trait: null, target: null, discard: null },
  }))
const grows = (trait) => ({ question: 'grow', action: { type: 'grow', trait } })

/** The first Trade phase of two people on two devices, with these hands. Their lowest trait is ENV, at 5. */
async function twoPeople(hands, more = {}) {
  const host = testHost()
  const page = await host.seeded({
    game: 'global-resolution',
    people: [0, 1],
    names: ['Ann', 'Ben'],
    openHands: true,
    until: ({ decision, seat }) => decision.kind === 'offer' && seat === 0,
    edit(state) {
      const dealt = hands.map((hand) => hand.map(card))
      const { pile, discards } = state.developmentDeck
      const rest = [...pile, ...discards, ...state.hands.flat()].filter((id) => !dealt.flat().includes(id))
      Object.assign(state, { hands: dealt, developmentDeck: { pile: rest, discards: [] } })
      for (const player of state.players)
        Object.assign(player, { economy: 9, defence: 9, social: 9, environment: 5 })
    },
    ...more,
  })
  return { host, page }
}

async function commit(page, draft = []) {
  const { id, steps } = await page.ask('table.draft', { steps: draft })
  await page.ask('table.plan', { sheet: id, steps })
}

const plain = ['Urbanization', 'Print Money', 'Green Party']
const other = ['National Security', 'New Social Media']

describe('a plan', () => {
  it('waits for its seat’s turn, and is then played in rank order', async () => {
    const { page } = await twoPeople([plain, other])
    await commit(page, [grows('defence'), ...plays('Green Party', 'Urbanization')])
    expect(page.stored.state.players[0]).toMatchObject({ economy: 9, defence: 9, environment: 5 })
    expect(page.update.viewer).toBe(1)

    const { prestige } = page.stored.state.players[1]
    await commit(page, plays('National Security'))
    const moves = page.saves.slots
      .record(page.update.id)
      .rounds[0].steps.flatMap(({ move }) =>
        move?.by === 'person' ? `${move.seat} ${move.action.type}` : [],
      )
    expect(moves).toEqual([
      '0 pass',
      '1 pass',
      '0 grow',
      '0 pass',
      '1 grow',
      '1 pass',
      '0 play',
      '0 play',
      '0 pass',
      '1 play',
      '1 pass',
    ])
    expect(page.stored.state.players[1].prestige).toBe(prestige + 6)
  })

  it.each([
    ['a card drawn', 'Referendum', /^You drew .+\.$/],
    ['a look at the deck', 'Think Tanks', /^You have seen the next crises: (.+, ){3}.+ and .+\.$/],
  ])('stops at %s, with the rest still filled in', async (_, name, reason) => {
    const { page } = await twoPeople([[name, ...plain], other])
    await commit(page, plays(name, 'Green Party'))
    await commit(page)
    expect(page.update.sheet).toMatchObject({
      stop: expect.stringMatching(reason),
      committed: false,
      draft: plays('Green Party'),
    })
    expect(page.update.decision.kind).toBe('policy')
  })

  it('does not stop when nothing is left to choose', async () => {
    const { page } = await twoPeople([['Referendum', ...plain], other])
    await commit(page, plays('Green Party', 'Print Money', 'Referendum'))
    await commit(page)
    expect(page.stored.state.phase).not.toBe('policy')
  })

  it.each([
    [
      'stops when a rival changes the lowest trait',
      'Environmental Summit',
      'Ann played Environmental Summit: +1 ENV to your lowest trait.',
    ],
    ['goes on when a rival changes another', 'Military Coalition', undefined],
  ])('%s', async (_, name, stop) => {
    const { page } = await twoPeople([[name], other])
    await commit(page, plays(name))
    await commit(page, plays('National Security'))
    expect(page.stored.seats[1].plan?.stop).toBe(stop)
    expect(page.stored.state.hands[1].includes(card('National Security'))).toBe(stop !== undefined)
  })

  it('stops at a step that is no longer legal', async () => {
    const { page } = await twoPeople([plain, other])
    await page.ask('table.plan', {
      sheet: page.update.sheet.id,
      steps: [...page.update.sheet.steps.slice(0, -1), ...plays('Banking')],
    })
    await commit(page)
    expect(page.update.sheet.stop).toContain('You can only use cards from your own hand.')
  })

  it('is handed back by an offer, which is asked by itself', async () => {
    const { page } = await twoPeople([plain, other])
    await commit(page, plays('Green Party'))
    await commit(page, [
      { question: 'offer', action: { type: 'offer', target: 0, cards: [card(other[0])], wants: null } },
    ])
    expect(page.update).toMatchObject({ viewer: 0, sheet: null, decision: { kind: 'answer' } })
    await page.act({ type: 'answer', cards: [card('Print Money')] })
    await page.act({ type: 'confirm' })
    await commit(page)
    expect(page.update.sheet).toMatchObject({ stop: 'You traded with Ben.', draft: plays('Green Party') })
  })

  it('can be drafted, changed and held while another moves, and outlasts a restart', async () => {
    const { host, page } = await twoPeople([plain, other], { openHands: false })
    const { revision, id } = page.update
    await page.ask('table.lift', { seat: 1 })
    for (const trait of ['social', 'defence']) {
      await commit(page, [grows(trait)])
      await page.ask('table.lift', { seat: 1 })
    }
    expect(page.update).toMatchObject({ revision, decision: null, sheet: { committed: true } })
    await page.ask('table.plan', { sheet: page.update.sheet.id, steps: [grows('economy')], hold: true })
    expect(page.update.sheet).toMatchObject({ committed: false, draft: [grows('economy')] })
    await commit(page, page.update.sheet.draft)
    await host.service.close()

    const resumed = await testHost({ dataDir: host.dataDir }).open(id)
    await resumed.ask('table.lift', { seat: 0 })
    await commit(resumed)
    expect(resumed.log.some(({ sentence }) => /Ben.*grows.*\+1 ECO/.test(JSON.stringify(sentence)))).toBe(
      true,
    )
  })

  it('is refused if it is sent twice, is malformed, or cannot begin', async () => {
    const { page } = await twoPeople([plain, other])
    const { id: sheet, steps } = page.update.sheet
    await expect(page.ask('table.plan', { sheet, steps: [grows('luck')] })).rejects.toThrow(
      'action is malformed',
    )
    await expect(page.ask('table.plan', { sheet, steps: [] })).rejects.toThrow('no answer')
    await page.ask('table.plan', { sheet, steps })
    await expect(page.ask('table.plan', { sheet, steps })).rejects.toThrow('moved on')
  })

  it('overrules a standing order, and leaves it what the player has not touched', async () => {
    const { page } = await twoPeople([plain, other])
    await page.ask('table.orders', { start: [{ id: 'grow-lowest' }] })
    expect(page.update.sheet.sections[0].rows[1]).toMatchObject({
      chosen: 'environment',
      note: 'By standing order',
    })
    expect(page.update.sheet.steps.map(({ question }) => question)).toEqual(['offer', 'convert', 'policy'])
    await commit(page, [grows('defence'), ...plays('Referendum')])
    await page.act({ type: 'pass' })
    expect(page.stored.state.players[0]).toMatchObject({ defence: 10, environment: 5 })
  })

  it('comes back onto the sheet, whole, when it is undone', async () => {
    const { page } = await twoPeople([plain, other], {
      until: ({ decision, seat }) => decision.kind === 'policy' && seat === 0,
    })
    const { state } = page.stored
    await commit(page, plays('Green Party', 'Print Money'))
    await page.ask('table.undo', { revision: page.update.revision, whole: true })
    expect(page.stored.state).toEqual(state)
    expect(page.update.sheet).toMatchObject({ committed: false, draft: plays('Green Party', 'Print Money') })
  })

  it('gives a move that was taken back to an order that is then switched on', async () => {
    const { page } = await twoPeople([plain, other], {
      until: ({ decision, seat }) => decision.kind === 'grow' && seat === 0,
    })
    await page.act(grows('defence').action)
    await page.undo()
    await page.ask('table.orders', { start: [{ id: 'grow-lowest' }] })
    expect(page.stored.state.players[0]).toMatchObject({ defence: 9, environment: 6 })
  })

  it('is filled in whole by Hint, starting with the hint’s own action', async () => {
    const { page } = await twoPeople([plain, other])
    const { action, sheet } = await page.ask('table.hint', { revision: page.update.revision })
    const { plan } = sheet
    expect(plan[0].action).toEqual(action)
    expect(plan.map(({ question }) => question)).toEqual([
      'offer',
      'grow',
      'convert',
      'policy',
      'policy',
      'policy',
    ])
  })

  it('has no place in a game without sheets', async () => {
    const page = await testHost().seeded({ game: 'globalization' })
    expect(page.update.sheet).toBeNull()
    await expect(page.ask('table.plan', { sheet: '', steps: [] })).rejects.toThrow('no sheet')
  })
})

describe('over whole games', () => {
  const tables = fc.record({
    seed: fc.nat().map(String),
    players: fc.integer({ min: 2, max: 4 }),
    readings: fc.subarray(['free-conversion', 'minuses-are-losses', 'three-points-a-turn']),
  })

  /** Hard's plan, an untouched sheet, or any of each row's options. */
  function anyDraft(table, seat, chance) {
    const style = chance.below(3)
    if (style < 2) return style === 0 ? table.advice(seat) : []
    return table.sheet(seat, []).sections.flatMap(({ rows, more }) =>
      [...rows, ...(more?.options.length ? [more, more, more] : [])].map(({ question, options }) => ({
        question,
        action: pick(options, chance).action,
      })),
    )
  }

  it('a plan, and the same moves made singly, give the same game', async () => {
    await fc.assert(
      fc.property(tables, ({ seed, players, readings }) => {
        const choices = {
          seed,
          sides: sixNations.slice(0, players),
          rules: ['short-game', ...readings],
          people: [0, players - 1],
        }
        const [planned, singly] = [new SheetGame(choices), new SheetGame(choices)]
        const chance = SeededChance.from(seed)
        const draftFor = (seat) => anyDraft(planned, seat, chance)
        planned.playOut(draftFor, () => {
          const seat = pick(choices.people, chance)
          if (seat !== planned.toAct && planned.sheet(seat))
            planned.commit(seat, planned.sheet(seat, draftFor(seat)))
        })

        const steps = planned.record.rounds.flatMap((round) => round.steps).slice(1)
        let { snapshot } = singly
        for (const { move, events } of steps) {
          const change = play(singly.parts, snapshot, move)
          expect(change.step.events).toEqual(events)
          snapshot = change.snapshot
        }
        expect(snapshot).toEqual(planned.snapshot)
        expect(planned.commits.length).toBeLessThan(
          steps.filter(({ move }) => move.by === 'person').length / 2,
        )
      }),
      { seed: 15, numRuns: 8 },
    )
  })

  it('a sheet is the same whatever the hidden cards are', () => {
    const table = new SheetGame({
      seed: 'hidden',
      sides: sixNations.slice(0, 3),
      rules: ['short-game'],
      people: [1],
    })
    const { game } = table.parts
    const chance = SeededChance.from('elsewhere')
    let compared = 0
    table.playOut(
      (seat) => table.advice(seat),
      () => {
        const real = table.snapshot
        if (!table.sheet(1)) return
        const seen = table.sheet(1, table.advice(1))
        const hand = real.state.hands[1]
        const offered = seen.sections
          .flatMap(({ more }) => more?.options ?? [])
          .map(({ action }) => action.card)
        expect(offered.filter((id) => !hand.includes(id))).toEqual([])

        table.record.snapshot = {
          ...real,
          state: game.imagine(game.view(real.state, 1), chance),
          chance: chance.save(),
        }
        expect(table.sheet(1, table.advice(1))).toEqual(seen)
        table.record.snapshot = real
        compared++
      },
    )
    expect(compared).toBeGreaterThan(100)
  })
})
