import type { Prompt } from '../../../../engine/prompt.ts'
import type { Sentence } from '../../../../engine/sentence.ts'
import { counted } from '../../../../engine/words.ts'
import { money } from '../../content/figures.ts'
import { againstLoans, expenses } from '../../model/finances.ts'
import { netWorth } from '../../model/net-worth.ts'
import { hasTurnToCome, isFinalRound } from '../../model/queries.ts'
import { defaultersPlayOn } from '../../optional-rules/defaulters-play-on/rule.ts'
import { insurancePrompt } from '../../optional-rules/disaster-insurance/words.ts'
import { pledgePrompt } from '../../optional-rules/disaster-relief/words.ts'
import type { Action } from '../../rules/moves/index.ts'
import type { Scene } from '../scene.ts'
import { say, term } from '../words.ts'
import { biddingPrompt, choosingPrompt, payingPrompt, privatePrompt } from './auctions.ts'
import { withChoicesJudged } from './choices.ts'
import { menu } from './menu.ts'
import { borrowField } from './paying.ts'

export function prompt(scene: Scene): Prompt {
  const asked = question(scene)
  return { ...asked, options: asked.options.map((option) => withChoicesJudged(scene, option)) }
}

function question(scene: Scene): Prompt {
  const { stage } = scene.view
  switch (stage.name) {
    case 'insurance':
      return insurancePrompt(scene)
    case 'expenses':
      return expensesPrompt(scene)
    case 'transactions':
      return transactionsPrompt(scene)
    case 'appeal':
      return pledgePrompt(scene, stage)
    case 'privateAuction':
      return privatePrompt(scene, stage.company)
    case 'choosing':
      return choosingPrompt(scene, stage.flipped)
    case 'bidding':
      return biddingPrompt(scene, stage)
    case 'paying':
      return payingPrompt(scene, stage.company, stage.price)
    case 'over':
      throw new RangeError('The game is over, so there is nothing to ask.')
  }
}

function expensesPrompt(scene: Scene): Prompt {
  const { ruleset, view, seat, player, holdings } = scene
  const owed = expenses(ruleset, view, seat)
  const action: Action = { type: 'payExpenses', borrow: null }
  return {
    kind: 'expenses',
    eyebrow: 'Your turn · expenses',
    title: `Pay ${money(owed)}`,
    subtitle: `For ${counted(player.companies.length, 'company', 'companies')} · you hold ${money(holdings.cash)}`,
    icon: 'expenses',
    entry: 'expenses',
    notes: [],
    layout: 'cards',
    options: [{ id: 'pay', label: 'Pay the Bank', action, fields: borrowField(scene, owed) }],
    initial: 'pay',
  }
}

function transactionsPrompt(scene: Scene): Prompt {
  const { ruleset, view, seat, holdings } = scene
  return {
    kind: 'transactions',
    eyebrow: hasTurnToCome(ruleset, view, seat) ? 'Your turn' : 'Your last turn',
    title: 'Transactions',
    subtitle: `${money(holdings.cash)} in cash · worth ${money(netWorth(ruleset, holdings))}`,
    icon: 'transactions',
    entry: 'transactions',
    notes: isFinalRound(ruleset, view) ? [finalNote(scene)] : [],
    layout: 'menu',
    options: menu(scene),
    initial: 'end',
  }
}

function finalNote({ ruleset, view, seat, player }: Scene): Sentence {
  if (player.defaulted)
    return say`You could not meet your expenses, so you cannot win, but you ${term('play on', defaultersPlayOn.id)}.`
  const loans = againstLoans(ruleset, view, seat) ? 'No loans' : 'Loans go on'
  return say`${loans} in the ${term('final round', 'final-round')}, and a debtor cannot win.`
}
