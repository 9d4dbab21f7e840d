import { NORMAL_WEIGHTS, type Weights } from '../../../src-main/games/globalization/bot/weights.ts'
import veteran from './globalization-veteran.json' with { type: 'json' }

/** Hard as it was first fitted. Each weight that it lacks is as Normal holds it, which changes no move. */
export const VETERAN: Weights = { ...NORMAL_WEIGHTS, ...veteran }

/** Each carries one idea too far, and otherwise plays as the weights that it is given. */
export const ONE_SIDED = {
  hoarder: (plain) => ({ ...plain, reserve: plain.reserve + 80 }),
  'factory builder': (plain) => ({ ...plain, cashFlow: plain.cashFlow + 10 }),
  'debt shunner': (plain) => ({ ...plain, reserve: 0, trustInIpo: 0, earlyDebt: 100, lateDebt: 100 }),
} satisfies Record<string, (plain: Weights) => Weights>
