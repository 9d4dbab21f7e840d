import { describe, expect, it } from 'vitest'
import { seenBy } from '../../../../src-main/engine/game.ts'
import { sum } from '../../../../src-main/engine/lists.ts'
import { CRISIS_DECISIONS } from '../../../../src-main/games/global-resolution/content/decision-lists.ts'
import { NATIONS } from '../../../../src-main/games/global-resolution/content/nations.ts'
import { TABLES } from '../../../../src-main/games/global-resolution/content/tables.ts'
import { orderSchema } from '../../../../src-main/games/global-resolution/orders/order.ts'
import { info } from '../../../../src-main/games/global-resolution/info.ts'
import { present } from '../../../../src-main/games/global-resolution/present/index.ts'
import { icons } from '../../../../src-renderer/games/global-resolution/icons.ts'
import { playThrough } from '../playthrough.ts'
import { audienceOf, onScreen, plainText, presenter } from './positions.ts'

const fullOfWars = { crises: ['Rebellion', 'Uprising', 'Occupation', 'Holy War'] }
const fifthWar = onScreen({ usa: fullOfWars, flip: ['Oil War'] }).game
const game = fifthWar.rules
const states = [fifthWar.state]

// Random seats reach the poor corners of the game, where options are off.
const games = [
  ['normal', 'random'],
  ['random', 'normal', 'normal', 'random', 'normal', 'normal'],
].map((levels) => {
  let final
  const { events } = playThrough(`${levels.length} seats`, levels, (rules, state) => {
    states.push(rules.clone(state))
    final = state
  })
  return { events, final }
})

const decisions = states.map((state) => {
  const seat = game.toAct(state)
  const [view, audience] = [game.view(state, seat), audienceOf(state, seat)]
  return {
    state,
    prompt: presenter.prompt(view, audience),
    preview: (action) => presenter.preview(view, action, audience),
    board: () => presenter.board(view, audience),
  }
})

const lines = games.flatMap(({ events, final }) =>
  events.flatMap((event) =>
    [0, 1, 'spectator'].map((viewer) => ({
      event,
      line: presenter.describe(seenBy(event, viewer), audienceOf(final, viewer)),
    })),
  ),
)

function canDraft({ options, decline }, action) {
  if (decline && decline.action.type === action.type) return true
  return options.some(
    (option) => !option.refusal && Object.entries(action).every(([key, value]) => canSet(option, key, value)),
  )
}

function canSet(option, key, value) {
  const field = option.fields.find((one) => one.key === key)
  if (!field) return option.action[key] === value
  if (field.type === 'amount') return value >= field.min && value <= field.max
  const offered = (one) => field.choices.some((choice) => choice.value === one && !choice.refusal)
  return field.type === 'one'
    ? offered(value)
    : value.every(offered) && value.length <= (field.max ?? Infinity)
}

function valuesOf(key, data, found = new Set()) {
  for (const [name, value] of Object.entries(data ?? {})) {
    if (name === key && value !== undefined) found.add(value)
    else if (typeof value === 'object') valuesOf(key, value, found)
  }
  return found
}

describe('prompts', () => {
  it('are met for every kind of decision', () => {
    const others = ['discard', 'offer', 'answer', 'confirm', 'grow', 'convert', 'policy']
    expect(new Set(decisions.map(({ prompt }) => prompt.kind))).toEqual(
      new Set([...others, ...CRISIS_DECISIONS]),
    )
  })

  it('switch an option off exactly when the rules refuse its draft, and start on one that is on', () => {
    for (const { state, prompt, preview } of decisions) {
      for (const { action, refusal = null } of prompt.options) {
        expect([game.refusal(state, action), preview(action).refusal]).toEqual([refusal, refusal])
      }
      expect(prompt.options.find(({ id, refusal }) => id === prompt.initial && !refusal)).toBeDefined()
      if (prompt.decline) expect(game.refusal(state, prompt.decline.action)).toBeNull()
    }
  })

  it('can draft every action that the rules list', () => {
    const unreachable = decisions.flatMap(({ state, prompt }) =>
      game.candidates(state).filter((action) => !canDraft(prompt, action)),
    )
    expect(unreachable).toEqual([])
  })

  it('offer amounts up to the last that is legal', () => {
    for (const { state, prompt } of decisions) {
      for (const { action, fields } of prompt.options.filter(({ refusal }) => !refusal)) {
        for (const { key, max } of fields.filter(({ type }) => type === 'amount')) {
          expect(game.refusal(state, { ...action, [key]: max })).toBeNull()
          expect(game.refusal(state, { ...action, [key]: max + 1 })).not.toBeNull()
        }
      }
    }
  })
})

describe('previews', () => {
  const crises = decisions.filter(({ state }) => 'card' in state.decision)

  it('show odds that equal a count over the faces of the die', () => {
    const counted = new Set()
    for (const { state, prompt, preview } of crises) {
      // One answer of each type, with the most paid, and the prompt's own draft of it.
      const dearest = new Map(game.candidates(state).map((action) => [action.type, action]))
      for (const action of [
        ...dearest.values(),
        ...prompt.options.filter(({ fields }) => fields.length > 0).map((option) => option.action),
      ]) {
        const { odds } = preview(action)
        if (!odds) continue
        const rolls = Array.from({ length: odds.sides }, (_, index) => {
          const log = []
          game.apply(
            game.clone(state),
            action,
            { die: (sides) => Math.min(sides, index + 1), below: () => 0 },
            log,
          )
          return log.find(({ type }) => type === 'roll')
        })
        const { table } = rolls[0]
        const faces = TABLES[table].rows.map(({ name }, index) => [
          name,
          rolls.filter(({ row }) => row === index).length,
        ])
        const shown = odds.outcomes.map(({ name, faces }) => [TABLES[table].rows[0].name && name, faces])
        expect(shown.sort()).toEqual(faces.sort())
        counted.add(table)
      }
    }
    expect(counted.size).toBe(15)
  })

  it('refuse a move from another decision, and do not throw', () => {
    const strays = [
      ...new Map(
        decisions.flatMap(({ prompt }) => prompt.options.map(({ action }) => [action.type, action])),
      ).values(),
    ]
    for (const { state, preview } of decisions.filter((_, index) => index % 20 === 0)) {
      for (const action of strays) expect(preview(action).refusal).toBe(game.refusal(state, action))
    }
  })

  it('offer only orders that the schema accepts', () => {
    const offered = crises.flatMap(({ prompt, preview }) =>
      prompt.options.flatMap(({ action }) => preview(action).keep?.order ?? []),
    )
    expect(offered.length).toBeGreaterThan(100)
    expect(offered.filter((order) => !orderSchema.safeParse(order).success)).toEqual([])
  })
})

describe('the log', () => {
  it('leaves out only what the line before or after already says', () => {
    const left = lines.filter(({ line }) => !line).map(({ event }) => event.action?.type ?? event.type)
    expect(new Set(left)).toEqual(new Set(['war', 'diplomacy', 'suppress', 'coverUp', 'apologise', 'close']))
  })

  it('reads as whole sentences', () => {
    const texts = lines
      .filter(({ line }) => line && line.weight !== 'heading')
      .map(({ line }) => plainText(line.sentence))
    expect(
      texts.filter(
        (text) => !/^[A-Z].*\.$/.test(text) || /undefined|null|NaN|\[object| {2}| [,.]/.test(text),
      ),
    ).toEqual([])
  })

  it('names every rival whose scores an event changed', () => {
    for (const { event, line } of lines) {
      const rivals = event.changes?.map(({ seat }) => seat).filter((seat) => seat !== event.seat) ?? []
      if (rivals.length > 0) expect(new Set(line.touches)).toEqual(new Set(rivals))
    }
  })
})

it('links only to rules and icons that exist', () => {
  const [{ final }] = games
  const reference = presenter.reference()
  const shown = [
    reference,
    // An optional rule may bring in cards, with icons of their own.
    info.rules.map(({ id }) => present({ sides: ['usa', 'eu'], rules: [id] }).reference()),
    presenter.progress(game.view(final, 0)),
    lines.map(({ line }) => line),
    decisions.map(({ prompt, board }, index) => [prompt, index % 25 === 0 && board()]),
  ]
  const entries = valuesOf('id', reference)
  expect([...valuesOf('entry', shown)].filter((entry) => !entries.has(entry))).toEqual([])
  expect([...valuesOf('icon', shown)].sort()).toEqual(Object.keys(icons).sort())
})

it('breaks each score down from the printed start', () => {
  for (const { events, final } of games) {
    final.players.forEach(({ nation, prestige }, seat) => {
      const { lines } = presenter.scorecard(game.view(final, 'spectator'), events, seat)
      expect(lines[0]).toEqual({ label: 'Starting prestige', amount: NATIONS[nation].start.prestige })
      expect(sum(lines.map(({ amount }) => amount))).toBe(prestige)
    })
  }
})
