import type { Habit } from '../../../../engine/coach.ts'
import type { CrisisAction, CrisisDecisionKind } from '../../content/decision-lists.ts'
import { lowestScore } from '../../content/stats.ts'
import type { CrisisDecision } from '../../model/state.ts'
import { amountOf, boostOf, isAnswer, plainly, termsOf } from '../../rules/crises/terms.ts'
import type { Action } from '../../rules/moves/index.ts'
import type { Outlook } from '../outlook.ts'

const CRISES: Record<CrisisDecisionKind, { name: string; icon: string }> = {
  war: { name: 'a war', icon: 'type-war' },
  fifthWar: { name: 'a fifth war', icon: 'type-war' },
  disaster: { name: 'a Disaster', icon: 'type-disaster' },
  environment: { name: 'an Environmental crisis', icon: 'type-environment' },
  economic: { name: 'an Economic crisis', icon: 'type-economic' },
  living: { name: 'a Standard of Living crisis', icon: 'type-living' },
  peace: { name: 'Peace Talks', icon: 'type-peace' },
  scandal: { name: 'a Scandal', icon: 'type-scandal' },
  crime: { name: 'Crime', icon: 'type-crime' },
  aid: { name: 'Aid', icon: 'type-aid' },
  technology: { name: 'Technology', icon: 'type-technology' },
}

/** What a player who does nothing about each kind of card has missed. */
const NEGLECT: Partial<Record<CrisisDecisionKind, Omit<Habit, 'icon'>>> = {
  disaster: {
    title: 'let a Disaster run',
    advice: 'Pay it off. It takes SOC and ENV in every turn that it lasts.',
  },
  environment: {
    title: 'passed up Environmental benefits',
    advice: 'Invest. Each ECO buys a roll, and paying nothing costs ENV.',
  },
  economic: {
    title: 'let an Economic crisis run',
    advice: 'Answer it early. Doing nothing rolls four times, and its toll comes every turn.',
  },
  living: {
    title: 'ignored a Standard of Living crisis',
    advice: 'Fund a programme. Ignoring it rolls twice, and it comes back next turn.',
  },
  peace: {
    title: 'stood aside at Peace Talks',
    advice: 'Spend your weakest cards on pressure. Standing aside costs PP.',
  },
  aid: {
    title: 'passed up Aid',
    advice: 'Give when ECO is not your lowest trait, or the end is near. Each point pays 1D6 PP.',
  },
  technology: {
    title: 'passed up Technology',
    advice: 'Fund research. A roll returns more than the ECO that it costs.',
  },
}

/** Why each answer is so often the better one, where it is. */
const INSTEAD: Partial<Record<CrisisAction['type'], string>> = {
  war: 'Fight while you can spare the DEF. A Military Success pays, and sets up Diplomacy.',
  diplomacy: 'Talk. Diplomacy risks no DEF, and a success ends the war with its spoils.',
  appease: 'Appease a war that would drag on. One loss is cheaper than a loss in every turn.',
  handOff: 'Spend a DP to hand the war on. It then drains a rival instead of you.',
  stimulus: 'Pay for a Stimulus package while ECO is the trait that you can spare.',
  austerity: 'Choose Austerity while SOC is the trait that you can spare.',
  reform: 'Pay in PP while your traits have many turns left in which to earn it back.',
  crackDown: 'Crack down while you can spare the DEF. Crime that stays open rolls again each turn.',
  suppress: 'Suppress it while DEF is low, or the end is near. It costs nothing up front.',
  decriminalise: 'Decriminalise it when you can spare the SOC. It ends for certain.',
}

export function habit(outlook: Outlook, chosen: Action, better: Action): Habit {
  const { decision } = outlook.view
  if (decision && 'card' in decision && isAnswer(decision, chosen) && isAnswer(decision, better))
    return {
      icon: CRISES[decision.kind].icon,
      ...crisisHabit(outlook, decision, plainly(chosen), plainly(better)),
    }
  return { icon: 'prestige', ...agendaHabit(outlook, chosen, better) }
}

function agendaHabit({ view, player }: Outlook, chosen: Action, better: Action): Omit<Habit, 'icon'> {
  const passed = chosen.type === 'pass'
  switch (view.decision?.kind) {
    case 'grow':
      return chosen.type === 'grow' && player[chosen.trait] > lowestScore(player)
        ? {
            title: 'grew a trait that was not your lowest',
            advice:
              'Only the lowest trait pays. Grow the one that will be lowest once your cards are played.',
          }
        : {
            title: 'grew a trait that your cards could raise',
            advice: 'Choose your cards first, and then grow the trait that they leave lowest.',
          }
    case 'convert':
      if (passed)
        return {
          title: 'left your traits uneven',
          advice: 'Convert from a trait that is far ahead. Only the lowest one pays.',
        }
      return better.type === 'pass'
        ? {
            title: 'converted when it did not pay',
            advice: 'A conversion loses points on the way. Keep it for a trait that lags far behind.',
          }
        : {
            title: 'converted between the wrong traits',
            advice: 'Take from the trait that you can best spare, for the one that your cards leave lowest.',
          }
    case 'policy':
      if (passed)
        return {
          title: 'left a card play unused',
          advice: 'Play a card whenever it gains anything. Plays do not carry over.',
        }
      return better.type === 'pass'
        ? {
            title: 'played cards that cost more than they gave',
            advice: 'Keep a card whose cost falls on your lowest trait.',
          }
        : {
            title: 'played the weaker cards',
            advice:
              'Weigh the turn’s cards together, by the lowest trait that they leave and the PP that they bring.',
          }
    case 'discard':
      return {
        title: 'discarded cards that you could use',
        advice: 'Keep the cards that raise your weak traits.',
      }
    default:
      return passed || chosen.type === 'decline' || chosen.type === 'withdraw'
        ? {
            title: 'passed up good trades',
            advice: 'Swap cards that you will not play for ones that raise your lowest trait.',
          }
        : {
            title: 'made trades that did too little for you',
            advice: 'Count what the rival gains as well as what you do.',
          }
  }
}

function crisisHabit(
  { view, player }: Outlook,
  decision: CrisisDecision,
  chosen: CrisisAction,
  better: CrisisAction,
): Omit<Habit, 'icon'> {
  const { name } = CRISES[decision.kind]
  const neglect = chosen.type === 'ignore' && NEGLECT[decision.kind]
  if (neglect) return neglect
  const [own, hards] = [chosen, better].map((action) => termsOf(view, decision, action).response.name)
  const extra = stake(chosen) - stake(better)
  if ('amount' in chosen && extra > 0 && player.economy - chosen.amount <= lowestScore(player))
    return {
      title: 'spent ECO while it was your lowest trait',
      advice: 'Spend less. Each point costs 1 PP a turn until you win it back.',
    }
  if (chosen.type !== better.type && better.type !== 'ignore')
    return {
      title: `chose “${own}” over “${hards}”`,
      advice: INSTEAD[better.type] ?? 'Weigh each answer’s price against its odds of ending the crisis.',
    }
  if ('target' in chosen)
    return {
      title: 'handed a war to the wrong rival',
      advice: 'Give it to the best placed rival who can take it.',
    }
  return extra < 0
    ? {
        title: `spent too little on ${name}`,
        advice: 'Put more into it. At these odds the extra pays for itself.',
      }
    : {
        title: `spent too much on ${name}`,
        advice: 'Put less into it. The last points returned less than they would have earned you.',
      }
}

function stake(action: CrisisAction): number {
  if (action.type === 'ignore') return -1
  return action.type === 'pressure' ? action.cards.length : amountOf(action) + boostOf(action)
}
