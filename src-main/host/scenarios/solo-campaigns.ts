import { medalCount, medals } from '../../engine/goals.ts'
import { sum } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Pause } from '../../engine/pause.ts'
import { scenariosOf, tableOf, type Scenario, type Stop } from '../../engine/scenario.ts'
import { textOf } from '../../engine/text.ts'
import { listed } from '../../engine/words.ts'
import { gameModule, games } from '../../games/index.ts'
import { campaignScenario, readScenario, scenarioAt } from '../../games/scenarios.ts'
import { unlessDamaged } from '../../saves/failures.ts'
import type { Saves } from '../../saves/saves.ts'
import { ownBest } from '../library/own-best.ts'
import { addNewGame } from '../library/titles.ts'
import { minutesForScenario } from '../match/duration.ts'
import { freshSeed } from '../match/new-game.ts'
import { partsOf } from '../match/parts.ts'
import { dealScenario, trialId } from '../match/scenario-game.ts'
import type { Imported } from '../messages/library.ts'
import type { Briefing, CampaignMap, CampaignProgress } from '../messages/scenarios.ts'
import { scenarioStanding } from '../table/goals.ts'
import { briefingOf } from './briefing.ts'

/** Each is unpacked to see what it is a try at. Older ones are still in the list of saved games. */
const latestUnfinished = 50

/** The campaigns of scenarios, and people's own. They store nothing: all that they remember is in the career. */
export class SoloCampaigns {
  readonly #saves: Saves
  readonly #ownName: () => string
  /** The files that have been opened since the start. A game that is begun carries its own copy. */
  readonly #opened = new Map<string, Scenario>()

  constructor(saves: Saves, ownName: () => string) {
    this.#saves = saves
    this.#ownName = ownName
  }

  list(): CampaignProgress[] {
    return games.flatMap(({ info, scenarios }) => (scenarios ? this.#progress(info.id) : []))
  }

  map(game: string): CampaignMap {
    const stops = stopsOf(game).map((stop) => {
      const { id, caption, at, after } = stop
      return {
        id,
        caption,
        at,
        after,
        isOpen: this.#isOpen(stop),
        briefing: this.#briefing(scenarioAt(stop)),
      }
    })
    return { ...this.#progress(game), stops, inProgress: this.#inProgress(game) }
  }

  /** Someone's own scenario. A refusal names the field at fault. */
  async openFile(bytes: Uint8Array): Promise<Imported> {
    const scenario = ownScenarioIn(await textOf(bytes))
    const id = trialId(scenario)
    this.#opened.set(id, scenario)
    return { kind: 'scenario', id, name: scenario.name }
  }

  brief(id: string): Briefing {
    return this.#briefing(this.#find(id))
  }

  minutes(id: string, pause: Pause): Promise<number> {
    return minutesForScenario(this.#find(id), pause)
  }

  /** Gives the id of the new game. */
  begin(id: string): string {
    const scenario = this.#find(id)
    const stops = stopsOf(scenario.game)
    const stop = stops.find((known) => known.id === id)
    if (!stop || this.#isOpen(stop))
      return addNewGame(this.#saves, dealScenario(scenario, this.#ownName(), freshSeed()))
    const before = stops
      .filter((other) => stop.after.includes(other.id))
      .map((other) => scenarioAt(other).name)
    throw new Mistake(`Win a medal in ${listed(before, 'or')} first.`)
  }

  #find(id: string): Scenario {
    const scenario = this.#opened.get(id) ?? campaignScenario(id)
    if (!scenario) throw new Mistake(`There is no scenario "${id}".`)
    return scenario
  }

  #briefing(scenario: Scenario): Briefing {
    return briefingOf(scenario, this.#best(trialId(scenario)))
  }

  #best(id: string) {
    return ownBest(this.#saves, this.#ownName(), 'scenario', id)
  }

  #medalsIn(id: string): number {
    return medalCount(this.#best(id)?.medal ?? null)
  }

  #isOpen({ id, after }: Stop): boolean {
    return after.length === 0 || [id, ...after].some((other) => this.#medalsIn(other) > 0)
  }

  #progress(game: string): CampaignProgress {
    const { name, tagline, stops } = scenariosOf(gameModule(game)).campaign
    const open = stops.filter((stop) => this.#isOpen(stop))
    const shortOf = (count: number) => open.find(({ id }) => this.#medalsIn(id) < count)
    const next = shortOf(1) ?? shortOf(medals.length)
    return {
      game,
      name,
      tagline,
      medals: { won: sum(stops.map(({ id }) => this.#medalsIn(id))), of: medals.length * stops.length },
      next: next ? { id: next.id, name: scenarioAt(next).name } : null,
    }
  }

  #inProgress(game: string): CampaignMap['inProgress'] {
    const { gameList, history } = this.#saves
    return gameList.list({ finished: false, limit: latestUnfinished }).flatMap(({ id, savedAt, ...slot }) => {
      const snapshot = slot.game === game ? history.latest(id) : null
      const parts = snapshot?.scenario?.id ? unlessDamaged(() => partsOf(snapshot)) : null
      if (!parts || !snapshot?.scenario) return []
      const { seat } = tableOf(parts.module.info, snapshot.scenario).aim
      const standing = scenarioStanding(parts, snapshot, seat)
      if (!standing?.id || standing.forfeit) return []
      const { round } = parts.presenter.progress(parts.game.view(snapshot.state, seat))
      return { slot: id, stop: standing.id, round, savedAt, goals: standing.goals }
    })
  }
}

function stopsOf(game: string): readonly Stop[] {
  return scenariosOf(gameModule(game)).campaign.stops
}

function ownScenarioIn(text: string): Scenario {
  try {
    return readScenario(text)
  } catch (error) {
    throw error instanceof Mistake ? new Mistake(`This scenario cannot be used. ${error.message}`) : error
  }
}
