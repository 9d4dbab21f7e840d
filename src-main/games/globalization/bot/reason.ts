import { at, best, sum } from '../../../engine/lists.ts'
import { counted } from '../../../engine/words.ts'
import { AVERAGE_CARD } from '../content/assets.ts'
import type { CompanyId } from '../content/companies.ts'
import { KNOCK_BONUS, money, PERCEIVED_VALUE_MATCHED, PERCEIVED_VALUE_PAYS } from '../content/figures.ts'
import { theRegion, type RegionId } from '../content/regions.ts'
import { listingOf, mayBid, minimumBid, onOffer, stageOf } from '../model/queries.ts'
import { companyOf, perksOf } from '../model/ruleset.ts'
import { unseenCompanies } from '../model/unseen.ts'
import { whyInsure } from '../optional-rules/disaster-insurance/bot.ts'
import { whyPledge } from '../optional-rules/disaster-relief/bot.ts'
import { whyStreamline } from '../optional-rules/streamlining/bot.ts'
import type { Action, ActionOf } from '../rules/moves/index.ts'
import { contenders } from './auctions.ts'
import { repaymentToKnock } from './debts.ts'
import { disastersAfter } from './disasters.ts'
import type { Judge } from './judge.ts'
import type { Prospect } from './prospect.ts'
import { purchase } from './purchases.ts'
import { richest, type Rival } from './rivals.ts'
import { chanceUndefended } from './transactions.ts'

/** One sentence for a person, with the figure from the judge's books that tells most for a legal move. */
export function reason(judge: Judge, action: Action): string {
  const { view, now } = judge
  const offered = () => at(onOffer(view.stage), 0)
  switch (action.type) {
    case 'payExpenses':
    case 'payBid':
      return whyPayThus(judge, action)
    case 'buildOffice':
      return whyOffice(judge, action.region)
    case 'buildFactory':
      return hasDrawToCome(judge) && now.withFactory().draw > now.draw
        ? `It takes your draw to ${cards(now.withFactory().draw)}, and its price stays in your net worth.`
        : 'Its price stays in your net worth, where no lawsuit can take it.'
    case 'sue': {
      const chance = Math.round(100 * chanceUndefended(judge, action.rival))
      const { handSize } = at(view.players, action.rival)
      return `They hold ${cards(handSize)}, and the chance of no Lawyer to defend is about ${chance}%.`
    }
    case 'placeDisaster':
    case 'clearDisaster':
      return whyDisaster(judge, action)
    case 'broker':
      return whyBroker(judge, action.company)
    case 'privateAuction':
      return whyPrivateAuction(judge)
    case 'goPublic': {
      const { undrawn } = now.floating(action.company, 0)
      const use = now.debt > 0 ? ` toward your ${money(now.debt)} of debt` : ''
      const shared = mostCombined(judge.rivals, action.company)
      const counts =
        shared > 0 ? `though it adds ${money(shared)} to a rival’s` : 'and it still counts in your'
      return `Its ${cards(undrawn)} should raise about ${money(Math.round(undrawn * AVERAGE_CARD))}${use}, ${counts} Power Combinations.`
    }
    case 'repay':
      return whyRepay(judge, action)
    case 'knock':
      return `The bonus takes you to ${money(now.netWorth + KNOCK_BONUS)}, and no rival shows more than ${money(richest(judge.rivals))}.`
    case 'endTransactions':
      return hasDrawToCome(judge) && now.cash > 0 && now.expenses > 0
        ? `Nothing else is worth its cost, and your ${money(now.cash)} is a guard against next turn’s ${money(now.expenses)} of expenses.`
        : `Nothing else is worth its cost, so your net worth stands at ${money(now.netWorth)}.`
    case 'chooseCompany':
      return whyChoose(judge, action.company)
    case 'buy':
    case 'bid':
      return whyBuy(judge, offered())
    case 'decline':
      return whyNotBuy(judge, offered(), companyOf(judge.ruleset, offered()).value)
    case 'pass':
      return whyNotBuy(judge, offered(), minimumBid(judge.ruleset, stageOf(view, 'bidding')))
    case 'insure':
    case 'drawHalved':
      return whyInsure(judge, action)
    case 'appeal':
    case 'pledge':
      return whyPledge(judge, action)
    case 'streamline':
      return whyStreamline(judge, action)
  }
}

function cards(count: number): string {
  return counted(count, 'card')
}

function hasDrawToCome(judge: Judge): boolean {
  return judge.turnsLeft(judge.now.seat) > 0
}

/** Without the Perceived Value cards that match them, which are a line of their own in net worth. */
function combinations({ portfolio }: Prospect): number {
  return portfolio.amount - PERCEIVED_VALUE_MATCHED * (portfolio.cards.length - portfolio.idle)
}

/** What a company would add to a player's Power Combinations. */
function combined(prospect: Prospect, company: CompanyId): number {
  return combinations(prospect.sharing(company)) - combinations(prospect)
}

function mostCombined(rivals: readonly Rival[], company: CompanyId): number {
  return Math.max(0, ...rivals.map(({ now }) => combined(now, company)))
}

function whyPayThus({ view, now }: Judge, action: ActionOf<'payExpenses' | 'payBid'>): string {
  const price = action.type === 'payBid' ? stageOf(view, 'paying').price : now.expenses
  if (action.type === 'payBid' && action.spend.length > 0) {
    const paid = Math.min(price, action.spend.length * PERCEIVED_VALUE_PAYS)
    return `Perceived Value pays ${money(paid)} of it, which spares your cash and credit.`
  }
  const short = Math.max(0, price - now.cash)
  const borrowed = action.borrow ?? short
  if (borrowed === 0) return `Your cash covers it with ${money(now.cash - price)} to spare, and adds no debt.`
  if (borrowed === short) return `Your cash is ${money(short)} short, and it borrows only that.`
  return `Borrowing keeps ${money(now.cash + borrowed - price)} in hand for expenses and purchases to come.`
}

function whyOffice({ ruleset, view, now }: Judge, region: RegionId): string {
  const presence = now.withOffice(region).portfolio.amount - now.portfolio.amount
  if (presence > 0) return `Your last office completes Global Presence, which adds ${money(presence)}.`
  const deck = [...unseenCompanies(ruleset, view), ...view.seenCompanies]
  const there = deck.filter((company) => companyOf(ruleset, company).region === region)
  if (there.length === 0) return `It is office ${now.offices + 1} of the nine that make Global Presence.`
  const pick = best(there, (company) => combined(now, company))
  const opens = `It lets you bid in ${theRegion(region)}, where`
  return combined(now, pick) > 0
    ? `${opens} ${companyOf(ruleset, pick).name} would add ${money(combined(now, pick))} in Power Combinations.`
    : `${opens} the deck still holds ${counted(there.length, 'company', 'companies')}.`
}

function whyDisaster(
  { view, now, rivals }: Judge,
  action: ActionOf<'placeDisaster' | 'clearDisaster'>,
): string {
  const disasters = disastersAfter(view, action)
  const { draw } = now.withDisasters(disasters)
  const lost = sum(rivals.map((rival) => rival.now.draw - rival.now.withDisasters(disasters).draw))
  if (lost > 0) return `It costs your ${rivals.length > 1 ? 'rivals' : 'rival'} ${cards(lost)} at each draw.`
  if (draw > now.draw) return `It takes your draw from ${now.draw} back to ${cards(draw)}.`
  return `It leaves ${counted(disasters.length, 'Disaster')} on the board, and your draw at ${cards(draw)}.`
}

function whyBroker({ ruleset, view, now, rivals }: Judge, company: CompanyId): string {
  const { value, ipo } = companyOf(ruleset, company)
  const lost = Math.max(
    ...rivals.map((rival) => rival.now.portfolio.amount - rival.now.losing(company).portfolio.amount),
  )
  if (lost > 0) return `Once it is yours, a rival loses ${money(lost)} in Power Combinations.`
  return listingOf(view, company)?.by === now.seat
    ? `It puts ${money(value)} back in your net worth, for no cash.`
    : `Once it is yours, no rival can take it from your Power Combinations, and its IPO is ${cards(ipo)}.`
}

function whyPrivateAuction({ ruleset, view, now }: Judge): string {
  const canBuy = (company: CompanyId) => mayBid(ruleset, view, now.seat, company)
  if (view.unseenCompanyCount > 0) {
    const unseen = unseenCompanies(ruleset, view)
    return `You have an office for ${unseen.filter(canBuy).length} of the ${counted(unseen.length, 'face-down company', 'face-down companies')}, and nobody can outbid you.`
  }
  const top = at(view.seenCompanies, 0)
  const { name, value } = companyOf(ruleset, top)
  if (!canBuy(top)) return `It sends ${name}, which you cannot buy, to the bottom of the deck.`
  return combined(now, top) > 0
    ? `${name} is on top, and would add ${money(combined(now, top))} in Power Combinations.`
    : `${name} is on top, and nobody can bid it above ${money(value)}.`
}

function whyRepay(judge: Judge, action: ActionOf<'repay'>): string {
  const left = Math.max(
    0,
    judge.now.debt - Math.max(action.amount, action.spend.length * PERCEIVED_VALUE_PAYS),
  )
  if (at(judge.view.players, judge.now.seat).defaulted)
    return `After your default you cannot win, but it brings your debt down to ${money(left)}.`
  if (left > 0)
    return `It brings your debt down to ${money(left)}, and any debt bars both the knock and the win.`
  if (judge.final)
    return `It clears the ${money(judge.now.debt)} of debt that would otherwise disqualify you.`
  const knocking = repaymentToKnock(judge)
  return knocking?.spend.length === action.spend.length
    ? 'With your debt cleared, you can knock.'
    : `Clearing your ${money(judge.now.debt)} of debt now ${perksOf(judge.ruleset, judge.now.seat).paysInterest ? 'spares you the interest' : 'frees your credit'}.`
}

function whyChoose(judge: Judge, company: CompanyId): string {
  const { ruleset, view, now } = judge
  const rivals = contenders(judge, company)
  if (mayBid(ruleset, view, now.seat, company)) return whyBuy(judge, company)
  if (rivals.length === 0) return 'Nobody has an office to bid for it, so no rival gains a company.'
  const gained = mostCombined(rivals, company)
  return `You cannot bid for it, and it adds ${gained > 0 ? `at most ${money(gained)}` : 'nothing'} to the Power Combinations that a rival shows.`
}

function whyBuy(judge: Judge, company: CompanyId): string {
  const { ruleset, view, now } = judge
  const { name, ipo } = companyOf(ruleset, company)
  const own = combined(now, company)
  const denied = view.stage.name === 'bidding' ? mostCombined(contenders(judge, company), company) : 0
  if (denied > own) return `${name} would add ${money(denied)} to a rival’s Power Combinations.`
  const kept = denied > 0 ? `, and keep ${money(denied)} from a rival’s` : ''
  if (own > 0) return `${name} would add ${money(own)} to your Power Combinations${kept}.`
  const more = now.buying(company).draw - now.draw
  const revenue = more > 0 && hasDrawToCome(judge) ? `add ${cards(more)} to your draw, and ` : ''
  return `${name} would ${revenue}draw ${cards(ipo)} if it went public.`
}

function whyNotBuy(judge: Judge, company: CompanyId, price: number): string {
  const { now } = judge
  const bought = purchase(judge, now.buying(company), price)
  if (!bought) return `You cannot raise ${money(price)}.`
  const debt = now.debt + price - now.cash
  const own = combined(now, company)
  if (own > price)
    return debt > 0
      ? `Buying it would add ${money(own)} in combinations, but leave you ${money(debt)} short, and any debt bars both the knock and the win.`
      : `Buying it would add ${money(own)} in combinations, but leave only ${money(now.cash - price)} for ${money(now.buying(company).expenses)} of expenses in every turn.`
  const adds = `It adds ${own > 0 ? money(own) : 'nothing'} to your Power Combinations`
  return debt > 0
    ? `${adds}, and at ${money(price)} your cash would fall ${money(debt)} short of all that you owed.`
    : `${adds}, and at ${money(price)} would leave you ${money(now.cash - price)} in cash.`
}
