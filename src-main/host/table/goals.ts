import type { Seat, Viewer } from '../../engine/game.ts'
import { figureFor, measureOf, medals, slack, type Need, type Scene } from '../../engine/goals.ts'
import type { GameModule } from '../../engine/module.ts'
import { scenariosOf, tableOf, type Scenario } from '../../engine/scenario.ts'
import { sceneOf } from '../../engine/scenario-scene.ts'
import type { Strategist } from '../../engine/strategist.ts'
import { isCutShort, marksOf } from '../../saves/marks.ts'
import type { Snapshot } from '../../saves/records.ts'
import type { Parts } from '../match/parts.ts'
import type { GoalCard, NeedCard, ScenarioStanding } from '../messages/scenarios.ts'

/** A scenario's goals in words, and with a scene, how near each is. */
export function goalCards(module: GameModule, scenario: Scenario, scene: Scene | null = null): GoalCard[] {
  const { setup, aim } = tableOf(module.info, scenario)
  const measures = scenariosOf(module).measures(setup)

  function needCard(need: Need): NeedCard {
    const measure = measureOf(measures, need)
    const rival = module.info.sides.find(({ id }) => id === need.over)
    const plain = (figure: number) => measure.shown?.(figure) ?? String(figure).replace('-', '−')
    const shown = (figure: number) =>
      rival ? gapText(figure, measure.isRank ? String : plain) : plain(figure)
    const figure = scene && figureFor(measures, aim, scene, need)
    return {
      label: measure.label(need.of ?? []) + (rival ? ` against ${rival.name}` : ''),
      wanted: boundText(need, shown, measure.isRank === true && !rival),
      now: figure === null ? null : shown(figure),
      met: figure !== null && slack(need, figure) >= 0,
    }
  }

  return medals.map((medal) => {
    const { text, needs } = scenario.goals[medal]
    const cards = needs.map(needCard)
    return { medal, text, needs: cards, met: cards.every(({ met }) => met) }
  })
}

function gapText(gap: number, shown: (figure: number) => string): string {
  return gap === 0 ? 'level' : `${shown(Math.abs(gap))} ${gap > 0 ? 'above' : 'below'}`
}

function boundText(
  { atLeast, atMost = 0, over }: Need,
  shown: (figure: number) => string,
  isRank: boolean,
): string {
  if (atLeast !== undefined) return isRank ? `${shown(atLeast)} or worse` : `at least ${shown(atLeast)}`
  if (over === undefined && atMost === Number(isRank)) return shown(atMost)
  return isRank ? `${shown(atMost)} or better` : `at most ${shown(atMost)}`
}

/** The figures are read from the player's view, so nobody else is shown them before the end. */
export function scenarioStanding(parts: Parts, snapshot: Snapshot, viewer: Viewer): ScenarioStanding | null {
  const { scenario, state, outcome } = snapshot
  if (!scenario) return null
  const { module, game, presenter } = parts
  const { aim } = tableOf(module.info, scenario)
  const forfeit = forfeitOf(snapshot, aim.seat)
  const scene = outcome || viewer === aim.seat ? sceneOf(game, presenter, state, aim.seat) : null
  return {
    id: scenario.id ?? null,
    code: snapshot.trial?.kind === 'challenge' ? snapshot.trial.id : null,
    name: scenario.name,
    briefing: scenario.briefing,
    isPuzzle: scenario.puzzle !== undefined,
    goals: goalCards(module, scenario, scene),
    medal: forfeit ? null : (snapshot.trial?.medal ?? null),
    forfeit,
  }
}

/** Hard as it would play this seat: for the goals, if it has any. */
export function adviserFor({ module }: Parts, { setup, scenario }: Snapshot, seat: Seat): Strategist {
  const aim = scenario && tableOf(module.info, scenario).aim
  return (aim?.seat === seat ? scenariosOf(module).bots(setup, aim) : module.bots(setup)).hard
}

function forfeitOf(snapshot: Snapshot, seat: Seat): string | null {
  if (isCutShort(snapshot)) return 'A game that is cut short earns no medal.'
  const { aided, playedOn } = marksOf(snapshot)
  if (playedOn) return 'This game was played on from a replay or a copy, so it earns no medal.'
  if (!snapshot.trial) return 'Bots played this game, so it earns no medal.'
  return aided.includes(seat) ? 'The AI has played for you in this game, so it earns no medal.' : null
}
