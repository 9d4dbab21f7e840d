import { range, sum } from '../../../engine/lists.ts'
import { crisisCard, strategicValue } from '../content/crises.ts'
import { TOLLS, type CrisisAction } from '../content/decision-lists.ts'
import type { Row } from '../content/rows.ts'
import type { HeldCrisis } from '../model/state.ts'
import type { ActorView } from '../model/view.ts'
import { amountOf } from '../rules/crises/terms.ts'
import { responseWorth, sensibleResponses } from './crises.ts'
import { effectsWorth } from './effects.ts'
import { NORMAL } from './normal.ts'
import { outlookFrom, worth, type Judgement, type Outlook } from './outlook.ts'

/** What a held crisis will still do after this answer and row: its End phase toll, and all its later turns. */
export function aftermath(
  outlook: Outlook,
  crisis: HeldCrisis,
  row: Row | null,
  action: CrisisAction,
): number {
  const later = (next: HeldCrisis) => crisisWorth(outlook.view, next, outlook.turnsAfterThis)
  if (crisis.type === 'war') {
    const won = crisis.won || row?.victory === true
    return later({ ...crisis, next: row?.next ?? crisis.next, bonus: row?.bonus ?? 0, won })
  }
  if (crisis.type === 'disaster') {
    const points = crisis.points - amountOf(action)
    return points > 0
      ? effectsWorth(outlook, outlook.player, TOLLS.disaster) + later({ ...crisis, points })
      : 0
  }
  const bonus = row?.bonus ?? crisis.bonus
  if (crisis.type !== 'economic') return later({ ...crisis, bonus })

  const toll = effectsWorth(outlook, outlook.player, TOLLS.economic)
  const lasting = (timer: number) => {
    if (timer <= 1) return timer === 1 ? toll : 0
    return toll + later({ ...crisis, bonus, timer: timer - 1 })
  }
  if (!row?.shortens) return lasting(crisis.timer)
  return sum(range(6, 1).map((face) => lasting(crisis.timer - face))) / 6
}

/** Can afford any sensible answer, but has no DP. */
const TYPICAL = { economy: 20, defence: 20, social: 20, environment: 20, prestige: 100, disengagement: 0 }

/** Every trait is worth a level a point, so that a crisis's worth depends on nothing but itself and the time left. */
const EVEN_HANDED: Judgement = {
  ...NORMAL,
  worth: ({ level }, { economy, defence, social, environment, prestige }) =>
    prestige + level * (economy + defence + social + environment),
  prospects: (outlook, crisis, row, action) =>
    crisis.type === 'peace' || 'markers' in crisis ? 0 : aftermath(outlook, crisis, row, action),
}

const solved = new Map<string, number>()

/** What a crisis is worth to a typical nation that gives the best answer in each of the turns left. */
export function crisisWorth(view: ActorView, crisis: HeldCrisis, turns: number): number {
  if (turns === 0) return 0
  const key = `${turns} ${standing(crisis)}`
  let value = solved.get(key)
  if (value === undefined) {
    const decision = { kind: crisis.type, card: crisis.card }
    const players = view.players
      .slice(0, 1)
      .map((player) => ({ ...player, ...TYPICAL, paidOff: 0, crises: [crisis] }))
    const alone: ActorView = {
      ...view,
      // The answer is kept for every later game, so no legacy may bear on it.
      ruleset: { ...view.ruleset, perks: [] },
      turn: 1,
      lastTurn: turns,
      phase: 'crisis',
      seat: 0,
      decision,
      players,
      agenda: [],
      globals: [],
    }
    const outlook = outlookFrom(alone, EVEN_HANDED)
    const answers = sensibleResponses(outlook, decision).map((action) =>
      responseWorth(outlook, decision, action),
    )
    value = Math.max(...answers) - worth(outlook, TYPICAL)
    solved.set(key, value)
  }
  return value
}

/** All that tells one crisis's future from another's. */
function standing(crisis: HeldCrisis): string {
  switch (crisis.type) {
    case 'war':
      return `war ${strategicValue(crisis.card)} ${crisis.next} ${crisis.bonus} ${crisis.won}`
    case 'disaster':
      return `disaster ${crisis.points}`
    case 'economic':
      return `economic ${crisis.timer} ${crisis.bonus}`
    default:
      return `${crisis.type} ${crisis.bonus} ${crisisCard(crisis.card).decriminalisable === true}`
  }
}
