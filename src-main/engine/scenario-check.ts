import type { ZodType } from 'zod'
import { SeededChance } from './chance.ts'
import { medals, type Measures, type Need } from './goals.ts'
import { Mistake } from './mistake.ts'
import type { GameModule, Setup } from './module.ts'
import { scenariosOf, tableOf, type Scenario } from './scenario.ts'
import { checkPlayerCount, checkSetup } from './setup.ts'
import { styleOf } from './styles.ts'
import { listed } from './words.ts'

type Path = readonly PropertyKey[]

/** Names the field as a person would find it in the file, such as `seats[1].bot`. */
function fault(path: Path, text: string): Mistake {
  const field = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('')
  const sentence = /[.?]$/.test(text) ? text : `${text}.`
  return new Mistake(field ? `${field.replace(/^\./, '')}: ${sentence}` : sentence)
}

/** Runs a check whose own Mistake names no field. */
export function inField<Value>(path: Path, check: () => Value): Value {
  try {
    return check()
  } catch (error) {
    throw error instanceof Mistake ? fault(path, error.message) : error
  }
}

export function parsedField<Value>(path: Path, schema: ZodType<Value>, data: unknown): Value {
  const parsed = schema.safeParse(data, {
    error: ({ input }) => (input === undefined ? 'This field is missing' : undefined),
  })
  if (parsed.success) return parsed.data
  // A misspelt field is missing too, and its misspelling is the more useful to hear of.
  const { issues } = parsed.error
  const stray = issues.find((issue) => issue.code === 'unrecognized_keys')
  if (stray) throw fault([...path, ...stray.path, ...stray.keys.slice(0, 1)], 'There is no such field')
  throw fault([...path, ...(issues[0]?.path ?? [])], issues[0]?.message ?? 'This is malformed')
}

/** Throws a Mistake that names the field at fault, unless the game can play this scenario. */
export function checkScenario(module: GameModule, scenario: Scenario): void {
  const scenarios = inField(['game'], () => scenariosOf(module))
  checkSeats(module, scenario)
  const { setup, start, aim } = tableOf(module.info, scenario)
  inField(['rules'], () => checkSetup(module.info, { sides: setup.sides, rules: setup.rules }))
  inField(['length'], () => checkSetup(module.info, setup))
  parsedField(['position'], scenarios.position(setup), scenario.position)

  const measures = scenarios.measures(setup)
  for (const medal of medals) {
    scenario.goals[medal].needs.forEach((need, index) =>
      checkNeed(['goals', medal, 'needs', index], need, measures, setup.sides.toSpliced(aim.seat, 1)),
    )
  }
  scenario.puzzle?.solution.forEach((move, index) =>
    parsedField(['puzzle', 'solution', index], module.schemas.action, move),
  )
  inField(['position'], () => checkDeal(module, setup, module.rules(setup).setup(anyLuck(), null, start)))
}

const anyLuck = () => SeededChance.from('check')

function checkDeal(module: GameModule, setup: Setup, state: unknown): void {
  const broken = module.brokenInvariant(setup, state)
  if (broken) throw new Mistake(broken)
  if (module.rules(setup).toAct(state) === null) throw new Mistake('The game is over before anyone can move.')
}

function checkSeats({ info }: GameModule, { seats }: Scenario): void {
  inField(['seats'], () => checkPlayerCount(info, seats.length))
  const sides = info.sides.map(({ id }) => id)
  seats.forEach(({ side, bot, style }, index) => {
    checkAmong(['seats', index, 'side'], side, sides)
    if (seats.findIndex((other) => other.side === side) < index)
      throw fault(['seats', index, 'side'], `"${side}" has a seat already`)
    if (style === undefined) return
    if (!bot) throw fault(['seats', index, 'style'], 'Only a bot has a style')
    inField(['seats', index, 'style'], () => styleOf(info, style))
  })
  if (seats.filter(({ bot }) => !bot).length !== 1)
    throw fault(['seats'], 'Leave out "bot" in exactly one seat, which is the player’s')
}

function checkNeed(path: Path, need: Need, measures: Measures, rivals: readonly string[]): void {
  checkAmong([...path, 'measure'], need.measure, Object.keys(measures))
  if (need.over !== undefined) checkAmong([...path, 'over'], need.over, rivals)
  const { subjects, needsSubject } = measures[need.measure] ?? {}
  if (needsSubject && !need.of) throw fault([...path, 'of'], 'This field is missing')
  if (need.of && !subjects) throw fault([...path, 'of'], `The measure "${need.measure}" takes none`)
  need.of?.forEach((subject, index) => checkAmong([...path, 'of', index], subject, subjects ?? []))
}

/** More than this, such as a whole deck, would bury the message. */
const mostListed = 16

function checkAmong(path: Path, given: string, known: readonly string[]): void {
  if (known.includes(given)) return
  const choices = known.length > mostListed ? '' : ` Choose ${listed(known, 'or')}.`
  throw fault(path, `"${given}" is not known here.${choices}`)
}
