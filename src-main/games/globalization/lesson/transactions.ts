import { at, best, range } from '../../../engine/lists.ts'
import { counted } from '../../../engine/words.ts'
import { BROKER, holds } from '../content/assets.ts'
import { COMBINATIONS } from '../content/combinations.ts'
import { FACTORY_PRICE, KNOCK_BONUS, money } from '../content/figures.ts'
import { marketOf, MARKETS, REGIONS, REGIONS_PER_MARKET, theRegion } from '../content/regions.ts'
import { officePrice } from '../model/finances.ts'
import { hasOffice } from '../model/queries.ts'
import { companyOf } from '../model/ruleset.ts'
import { usualTerms } from '../present/prompts/paying.ts'
import type { Scene } from '../present/scene.ts'
import { refusal, type Action } from '../rules/moves/index.ts'
import type { Advice } from './advice.ts'
import { firstReclaim } from './steps.ts'
import { onEnding } from './turn.ts'

/** The first point that is still to be made this turn. */
export function onTransactions(scene: Scene, moves: readonly Action[]): Advice {
  return (
    knock(scene) ??
    reclaim(scene, moves) ??
    goPublic(scene, moves) ??
    repay(scene) ??
    office(scene) ??
    factory(scene) ??
    onEnding(scene)
  )
}

function knock({ ruleset, view }: Scene): Advice | null {
  const action = { type: 'knock' } as const
  if (refusal(ruleset, view, action) !== null) return null
  return {
    title: 'Knock',
    text:
      `You have reached ${money(ruleset.knockTarget)} with no debt, so knock for a bonus of ${money(KNOCK_BONUS)}. ` +
      'Your rival gets one last turn, and then the highest net worth with no debt wins.',
    action,
  }
}

function reclaim({ ruleset, view, seat }: Scene, moves: readonly Action[]): Advice | null {
  if (firstReclaim(moves)) return null
  for (const { company, by } of view.publicCompanies) {
    const action: Action = { type: 'broker', company, ...usualTerms() }
    if (by !== seat || refusal(ruleset, view, action) !== null) continue
    const { name, value } = companyOf(ruleset, company)
    return {
      title: 'Now reclaim it',
      text:
        `You took ${name} public, so a Broker card brings it back for free. ` +
        `You regain a ${money(value)} company, and keep all that it raised. ` +
        'Do not wait long: a rival with a Broker and an office there could buy it first.',
      action,
    }
  }
  return null
}

function goPublic({ ruleset, view, player, hand }: Scene, moves: readonly Action[]): Advice | null {
  const reclaimed = firstReclaim(moves)
  const hasBroker = holds(hand, BROKER)
  const companies = player.companies.filter((company) => company !== reclaimed?.company)
  if (view.turn.wentPublic !== null || companies.length === 0 || (reclaimed && !hasBroker)) return null
  const company = best(companies, (id) => companyOf(ruleset, id).ipo)
  const { name, ipo } = companyOf(ruleset, company)
  const action = { type: 'goPublic', company } as const
  if (reclaimed) {
    return {
      title: 'And go round again',
      text:
        'Going public and reclaiming is how a corporation grows fast, and you may take one company public each turn. ' +
        `You still hold a Broker, so let ${name} raise ${counted(ipo, 'card')} now, and reclaim it next turn.`,
      action,
    }
  }
  return {
    title: 'Go public',
    text:
      'Revenue barely covers expenses, so the real money comes from going public. ' +
      `Give up ${name}, and you draw ${counted(ipo, 'card')} at once. ` +
      (hasBroker
        ? 'It is not goodbye: the Broker in your hand can bring it back next turn.'
        : 'Once you draw a Broker, it can bring the company back on a later turn.'),
    action,
  }
}

function repay({ holdings: { debt, cash } }: Scene): Advice | null {
  const amount = Math.min(debt, cash)
  if (amount === 0) return null
  return {
    title: 'Repay the Bank',
    text: `Your ${money(debt)} of debt gathers interest each turn, and you cannot knock until it is gone. Repay ${money(amount)} now.`,
    action: { type: 'repay', amount, spend: [] },
  }
}

/** The home market in the first round, and one more office in each round after it. */
function office({ ruleset, view, seat, player, holdings }: Scene): Advice | null {
  if (player.offices.length >= REGIONS_PER_MARKET + view.round - 1) return null
  const open = range(REGIONS.length).filter((region) => !hasOffice(view, seat, region))
  const region = best(open, (each) => -officePrice(ruleset, view, seat, each))
  const price = officePrice(ruleset, view, seat, region)
  if (price > holdings.cash) return null
  const action: Action = { type: 'buildOffice', region, ...usualTerms() }
  const where = theRegion(region)
  const market = `${at(MARKETS, player.market)} Market`
  if (player.offices.length === 1) {
    return {
      title: 'Open an office',
      text:
        'You can buy a company only where you have an office. ' +
        `Offices cost just ${money(price)} in your own ${market}, so start with ${where}.`,
      action,
    }
  }
  if (marketOf(region) === player.market) {
    const { name, amount } = COMBINATIONS.marketShare
    return {
      title: 'Cover your market',
      text:
        `Add ${where}: the more offices you have, the more auctions you can join. ` +
        `A company in each region of one market would also make ${name}, a Power Combination worth ${money(amount)}.`,
      action,
    }
  }
  const { name, amount } = COMBINATIONS.globalPresence
  return {
    title: 'Go abroad',
    text:
      `Outside your own market an office costs ${money(price)}, so put some spare cash into ${where}. ` +
      `Offices in all ${REGIONS.length} regions make ${name}, worth ${money(amount)}.`,
    action,
  }
}

function factory({ ruleset, view, player, holdings }: Scene): Advice | null {
  const [company] = player.companies
  if (company === undefined || view.round === 1 || holdings.factories > 0 || holdings.cash < FACTORY_PRICE)
    return null
  return {
    title: 'Build a factory',
    text:
      `A factory on ${companyOf(ruleset, company).name} costs ${money(FACTORY_PRICE)}, and draws you one more card each turn. ` +
      'It counts in full towards your net worth, so you lose nothing by it.',
    action: { type: 'buildFactory', company, ...usualTerms() },
  }
}
