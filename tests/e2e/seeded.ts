import type { Page } from '@playwright/test'
import { CRISIS_DECISIONS } from '../../src-main/games/global-resolution/content/decision-lists.ts'
import { scenario, times } from '../games/globalization/scenario.ts'
import { askSingly, seedSave } from '../support/seed-save.ts'
import type { Host } from './fixtures.ts'
import { Player } from './player.ts'

export const games = [
  { game: 'global-resolution', name: 'Global Resolution' },
  { game: 'globalization', name: 'Globalization' },
]

export const decisionKinds = {
  'global-resolution': [
    'discard',
    'offer',
    'answer',
    'confirm',
    'grow',
    'convert',
    'policy',
    ...CRISIS_DECISIONS,
  ],
  globalization: ['expenses', 'transactions', 'privateAuction', 'choosing', 'bidding', 'paying'],
}

/** An `until` for the first decision of a kind. */
export function atKind(kind: string) {
  return ({ decision }) => decision.kind === kind
}

/** Stores a game with `seedSave`'s options, and sits down at it. It asks one question at a time, unless `sheets` is set. */
export async function openSeeded(page: Page, host: Host, options) {
  const id = seedSave(host.dataDir, options)
  askSingly(host.dataDir, !options.sheets)
  await page.goto(`${await host.start()}#/table/${id}`)
  await page.reload()
  const player = new Player(page)
  await player.primary.waitFor()
  return player
}

/** The options that seat a player first in a two-player scenario of Globalization, after any moves that `prepare` makes. */
export function marketAt(table, prepare = (game) => game) {
  const edit = (state) => Object.assign(state, prepare(scenario(table)).state)
  return { game: 'globalization', rules: table.rules, edit }
}

export const insuring = marketAt(
  {
    rules: ['disaster-insurance'],
    players: [{ companies: ['Babyloans'], hand: ['Disaster'] }],
    disasters: ['Middle East'],
  },
  (game) => game.beginTurn(),
)
export const pledging = marketAt(
  {
    rules: ['disaster-relief'],
    players: Array(2).fill({ offices: ['China'], hand: times(6, '$10M') }),
    disasters: ['China'],
    turn: 1,
  },
  (game) => game.play('appeal', { region: 'China', amount: 60 }),
)
export const growing = { game: 'global-resolution', until: atKind('grow') }
export const atWar = { game: 'global-resolution', players: 3, until: atKind('war') }
export const bidding = {
  game: 'globalization',
  until: ({ decision }) => decision.kind === 'bidding' && decision.decline && room(decision) > 10,
}

function room({ options }) {
  const [{ min, max }] = options[0].fields
  return max - min
}
