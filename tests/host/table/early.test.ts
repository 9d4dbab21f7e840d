import { describe, expect, it } from 'vitest'
import { range } from '../../../src-main/engine/lists.ts'
import { DEVELOPMENTS } from '../../../src-main/games/global-resolution/content/developments.ts'
import { REGIONS } from '../../../src-main/games/globalization/content/regions.ts'
import { play } from '../../../src-main/host/match/steps.ts'
import { Evening } from '../../support/evening.ts'
import { lanTable } from '../../support/lan-table.ts'
import { testHost } from '../../support/test-host.ts'
import { scenario, times } from '../../games/globalization/scenario.ts'

const names = ['Ann', 'Ben', 'Cat']
const card = (name) => DEVELOPMENTS.findIndex((each) => each.name === name)
const hands = [
  ['Urbanization', 'Print Money'],
  ['Green Party', 'National Security'],
  ['New Social Media', 'Banking'],
].map((hand) => hand.map(card))
const offer = (target, given) => ({
  question: 'offer',
  action: { type: 'offer', target, cards: [given], wants: null },
})

/** Three people, each on their own device, and a spectator. */
async function friends(table) {
  const host = await lanTable({ players: 3, people: [0, 1, 2], lan: [1, 2], names, ...table })
  const { owner: ann, guest } = host
  return { host, ann, ben: await guest('Ben', 1), cat: await guest('Cat', 2), wyn: await guest('Wyn') }
}

const atTrade = {
  game: 'global-resolution',
  until: ({ decision, seat }) => decision.kind === 'offer' && seat === 0,
  edit(state) {
    const { pile, discards } = state.developmentDeck
    const rest = [...pile, ...discards, ...state.hands.flat()].filter((id) => !hands.flat().includes(id))
    Object.assign(state, { hands: structuredClone(hands), developmentDeck: { pile: rest, discards: [] } })
  },
}

async function commit(page, draft = [], more = {}) {
  const { id, steps } = await page.ask('table.draft', { steps: draft })
  await page.ask('table.plan', { sheet: id, steps, ...more })
}

const answerEarly = (page, action) => page.ask('table.answerEarly', { key: page.update.early[0].key, action })
const seenBy = (...pages) => pages.map(({ update }) => ({ ...update, log: null }))

describe('a committed offer', () => {
  it('is shown at once to its target, and neither it nor its answer to anyone else', async () => {
    const { ann, ben, cat, wyn } = await friends(atTrade)
    await commit(cat)
    const before = seenBy(ann, wyn)
    await commit(cat, [offer(1, card('Banking'))])
    expect(ben.update.early).toMatchObject([{ label: 'Cat offers you Banking', answer: null }])
    const proposer = seenBy(cat)
    const { key } = ben.update.early[0]
    await answerEarly(ben, { type: 'answer', cards: [card('Green Party')] })

    expect(ben.update.early[0].answer).toBe('Answer with Green Party')
    expect(seenBy(ann, wyn, cat)).toEqual([...before, ...proposer])
    for (const page of [ann, cat]) await expect(page.ask('table.early', { key })).rejects.toThrow('no longer')
    await expect(wyn.ask('table.early', { key })).rejects.toThrow('hold no seat')

    const { frames } = await ann.ask('replay.open', { id: ann.update.id })
    const fork = await ann.ask('replay.playOn', { frame: frames - 1, viewer: 0 })
    expect(JSON.stringify(ann.saves.slots.record(fork.id))).not.toMatch(/"(answers|plan)"/)
  })

  it('is not shown while it is being changed, or if its cards are not held', async () => {
    const { ben, cat } = await friends(atTrade)
    await commit(cat, [offer(1, card('Banking'))], { hold: true })
    expect(ben.update.early).toEqual([])
    await cat.ask('table.plan', { sheet: cat.update.sheet.id, steps: [offer(1, card('Print Money'))] })
    expect(ben.update.early).toEqual([])
  })
})

describe('a held answer', () => {
  it('is played in rank order, and a refusal leaves its giver’s plan running', async () => {
    const { ann, ben, cat } = await friends(atTrade)
    await commit(cat, [offer(1, card('Banking'))])
    await expect(answerEarly(ben, { type: 'answer', cards: [card('Banking')] })).rejects.toThrow('own hand')
    await answerEarly(ben, { type: 'decline' })
    await commit(ben)
    expect(ann.update).toMatchObject({ toAct: 0, waitingFor: [0], ready: [1, 2] })
    await commit(ann)
    expect(cat.update.sheet.stop).toBe('Ben declined your offer.')
    expect(ben.update).toMatchObject({ early: [], sheet: { committed: true } })
    expect(ben.stored.seats[1].answers).toBeUndefined()
  })

  it('does not answer an offer that has been changed, and can be taken back', async () => {
    const { ben, cat } = await friends(atTrade)
    await commit(cat, [offer(1, card('Banking'))])
    await answerEarly(ben, { type: 'decline' })
    await commit(cat, [offer(1, card('New Social Media'))])
    expect(ben.update.early).toMatchObject([{ answer: null }])
    await answerEarly(ben, { type: 'decline' })
    await answerEarly(ben, null)
    expect(ben.update.early).toMatchObject([{ answer: null }])
  })

  it('is handed back if its cards have gone', async () => {
    const { ann, ben, cat } = await friends(atTrade)
    const giving = { type: 'answer', cards: [card('Green Party')] }
    await commit(cat, [offer(1, card('Banking'))])
    await answerEarly(ben, giving)
    await commit(ann, [offer(1, card('Print Money'))])
    await ben.act(giving)
    await ann.act({ type: 'confirm' })
    await commit(ann)
    await commit(ben)
    expect(ben.update.decision).toMatchObject({ kind: 'answer', subtitle: 'From Cat' })
    expect(ben.update.decision.notes[0][0]).toContain('a card that you no longer hold')
  })
})

it('a plan can wait to see the cards of earlier ranks', async () => {
  const { ann, ben, cat } = await friends(atTrade)
  expect(ann.update.sheet.wait).toBeUndefined()
  await commit(ben, [], { wait: true })
  await commit(cat)
  await commit(ann)
  expect(ben.update).toMatchObject({
    decision: { kind: 'policy' },
    sheet: { stop: 'You waited to see the earlier ranks.' },
  })
})

describe('a limit', () => {
  /** Ann has turned up three companies. Everyone has $200M, and an office in every region. */
  const atTheFlip = {
    game: 'globalization',
    until: ({ decision, seat }) => decision.kind === 'choosing' && seat === 0,
    edit(state) {
      const { hand } = scenario({ players: [{ hand: times(4, '$50M') }, {}] }).state.players[0]
      for (const player of state.players)
        Object.assign(player, { hand: [...hand], offices: range(REGIONS.length) })
    },
  }

  it('can be set on any company that is shown, is told to nobody, and bids by itself', async () => {
    const { ann, ben, cat, wyn } = await friends(atTheFlip)
    const [company] = ann.stored.state.stage.flipped
    expect([ann, ben, wyn].map(({ update }) => update.early.length)).toEqual([0, 3, 0])
    const { options } = await ben.ask('table.early', { key: ben.update.early[0].key })
    const value = options[0].action.amount
    await expect(answerEarly(ben, { type: 'bid', amount: 9999 })).rejects.toThrow('You can pay at most')

    const before = seenBy(ann, cat, wyn)
    await answerEarly(ben, { type: 'bid', amount: value + 9 })
    await ben.ask('table.answerEarly', { key: ben.update.early[1].key, action: { type: 'pass' } })
    expect(seenBy(ann, cat, wyn)).toEqual(before)
    await answerEarly(cat, { type: 'bid', amount: value + 3 })

    await ann.act({ type: 'chooseCompany', company })
    expect(ben.stored.seats[1].orders).toHaveLength(1)
    await ann.act({ type: 'pass' })
    expect(ben.stored.state.stage).toEqual({ name: 'paying', company, winner: 1, price: value + 4 })
    expect(ben.stored.seats.flatMap(({ orders }) => orders)).toEqual([])
  })

  it('is played at once if its seat has come to be asked meanwhile', async () => {
    const { ann, ben } = await friends(atTheFlip)
    const [{ key }] = ben.update.early
    await ann.act({ type: 'chooseCompany', company: ann.stored.state.stage.flipped[0] })
    await ann.act({ type: 'pass' })
    expect(ben.update).toMatchObject({ early: [], decision: { kind: 'bidding' } })
    await ben.ask('table.answerEarly', { key, action: { type: 'pass' } })
    expect(ben.update.toAct).toBe(2)
  })
})

describe('an evening of four people', () => {
  const evening = (turns = 8) => new Evening(testHost().saves, 'evening', turns)

  it('gives the same game as its moves made singly', () => {
    // Hard seldom finds an offer worth making in a short game.
    const played = evening(13)
    const { waves, commits } = played.playApart()
    expect(played.earlyAnswers).toBeGreaterThan(0)
    expect(waves).toBeLessThan(commits)

    const { rounds, snapshot: end } = played.saves.slots.record(played.match.slot.id)
    let snapshot = rounds[0].checkpoint
    for (const { move } of rounds.flatMap(({ steps }) => steps).slice(1))
      snapshot = play(played.match.parts, snapshot, move).snapshot
    expect(snapshot).toEqual(end)
  })

  it('at one desk gives each the chair at most twice a turn, apart from trades, quirks and stopped plans', () => {
    const chairs = evening()
      .playAtOneDesk()
      .filter(({ why }) => why === 'sheets')
    const counts = Object.values(Object.groupBy(chairs, ({ seat, turn }) => `${seat}/${turn}`))
    expect(Math.max(...counts.map(({ length }) => length))).toBe(2)
  })
})
