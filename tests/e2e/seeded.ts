import type { Page } from '@playwright/test'
import { CRISIS_DECISIONS } from '../../src-main/games/global-resolution/state.ts'
import { seedSave } from '../support/seed-save.ts'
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

/** Stores a game with `seedSave`'s options, and sits down at it. */
export async function openSeeded(page: Page, host: Host, options) {
  const id = seedSave(host.dataDir, options)
  await page.goto(`${await host.start()}#/table/${id}`)
  await page.reload()
  const player = new Player(page)
  await player.primary.waitFor()
  return player
}

export const growing = { game: 'global-resolution', until: atKind('grow') }
export const bidding = {
  game: 'globalization',
  until: ({ decision }) => decision.kind === 'bidding' && decision.decline && room(decision) > 10,
}

function room({ options }) {
  const [{ min, max }] = options[0].fields
  return max - min
}
