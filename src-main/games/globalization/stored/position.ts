import { at } from '../../../engine/lists.ts'
import { Mistake } from '../../../engine/mistake.ts'
import { cardName, PERCEIVED_VALUE_CARDS, type Card } from '../content/assets.ts'
import type { CompanyId } from '../content/companies.ts'
import { lookUp, plain } from '../content/names.ts'
import { REGIONS } from '../content/regions.ts'
import type { Holdings } from '../model/net-worth.ts'
import { companyOf, type Ruleset } from '../model/ruleset.ts'

const KEYS = [
  'companies',
  'public',
  'offices',
  'factories',
  'cash',
  'debt',
  'perceivedValue',
  'knocked',
] as const
type Key = (typeof KEYS)[number]
type Position = Partial<Record<Key, unknown>>

/** Reads one player's position as a person wrote it down. What cannot be, or be understood, is a Mistake. */
export function readPosition(ruleset: Ruleset, written: unknown): Holdings {
  const position = withKnownKeys(written)
  const companies = readCompanies(ruleset, position, 'companies')
  const publicCompanies = readCompanies(ruleset, position, 'public')
  const both = companies.find((company) => publicCompanies.includes(company))
  if (both !== undefined)
    throw new Mistake(`${companyOf(ruleset, both).name} cannot be both owned and public.`)

  const factories = readNumber(position, 'factories')
  if (factories > companies.length) {
    throw new Mistake(
      `"factories" is ${factories}, but each needs its own company, and you own ${companies.length}.`,
    )
  }
  return {
    companies,
    publicCompanies,
    offices: readDistinct(position, 'offices', 'region', REGIONS).length,
    cards: readCards(position),
    factories,
    cash: readNumber(position, 'cash'),
    debt: readNumber(position, 'debt'),
    knocked: readYesOrNo(position, 'knocked'),
  }
}

function withKnownKeys(written: unknown): Position {
  if (typeof written !== 'object' || written === null || Array.isArray(written)) {
    throw new Mistake('A position is a JSON object, such as {"companies": ["Loco Motors"], "cash": 25}.')
  }
  const position: Position = {}
  for (const [typed, value] of Object.entries(written)) {
    const key = at(KEYS, lookUp('key', typed, KEYS))
    if (key in position) throw new Mistake(`"${key}" is given twice.`)
    position[key] = value
  }
  return position
}

function readNames(position: Position, key: Key): string[] {
  const value = position[key] ?? []
  if (Array.isArray(value) && value.every((name) => typeof name === 'string')) return value
  throw new Mistake(`"${key}" must be a list of names, not ${JSON.stringify(value)}.`)
}

function readDistinct(position: Position, key: Key, noun: string, names: readonly string[]): number[] {
  const ids = readNames(position, key).map((typed) => lookUp(noun, typed, names))
  const repeated = ids.find((id, place) => ids.indexOf(id) < place)
  if (repeated !== undefined) throw new Mistake(`${at(names, repeated)} is listed twice under "${key}".`)
  return ids
}

function readCompanies(ruleset: Ruleset, position: Position, key: Key): CompanyId[] {
  const names = ruleset.companies.map(({ name }) => name)
  return readDistinct(position, key, 'company', names)
}

function readCards(position: Position): Card[] {
  const names = PERCEIVED_VALUE_CARDS.map(cardName)
  const held: Card[] = []
  for (const typed of readNames(position, 'perceivedValue')) {
    // The rulebook prints it "Price Gauging".
    const spelt = plain(typed) === 'pricegauging' ? 'Price Gouging' : typed
    const name = at(names, lookUp('Perceived Value card', spelt, names))
    const copies = PERCEIVED_VALUE_CARDS.filter((card) => cardName(card) === name)
    const card = copies.find((copy) => !held.includes(copy))
    if (card === undefined)
      throw new Mistake(`${name} is listed too often: the game has only ${copies.length}.`)
    held.push(card)
  }
  return held
}

function readNumber(position: Position, key: Key): number {
  const value = position[key] ?? 0
  const number = typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value
  if (typeof number === 'number' && Number.isSafeInteger(number) && number >= 0) return number
  const unit = key === 'factories' ? '' : ' of $M'
  throw new Mistake(`"${key}" must be a whole number${unit}, 0 or more, not ${JSON.stringify(value)}.`)
}

function readYesOrNo(position: Position, key: Key): boolean {
  const value = position[key] ?? false
  if (typeof value === 'boolean') return value
  throw new Mistake(`"${key}" must be true or false, not ${JSON.stringify(value)}.`)
}
