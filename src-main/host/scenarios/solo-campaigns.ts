import { medalCount, medals } from '../../engine/goals.ts'
import { sum } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import { scenariosOf, tableOf, type Scenario, type Stop } from '../../engine/scenario.ts'
import { listed } from '../../engine/words.ts'
import { gameModule, games } from '../../games/index.ts'
import { campaignScenario, scenarioAt } from '../../games/scenarios.ts'
import { unlessDamaged } from '../../saves/failures.ts'
import type { Saves } from '../../saves/saves.ts'
import { ownBest } from '../library/own-best.ts'
import { addNewGame } from '../library/titles.ts'
import { freshSeed } from '../match/new-game.ts'
import { partsOf } from '../match/parts.ts'
import { dealScenario, trialId } from '../match/scenario-game.ts'
import type { Briefing, CampaignMap, CampaignProgress } from '../messages/scenarios.ts'
import { scenarioStanding } from '../table/goals.ts'
import { briefingOf } from './briefing.ts'

/** Each is unpacked to see what it is a try at. Older ones are still in the list of saved games. */
const latestUnfinished = 50

/** The campaigns of scenarios. They store nothing: all that they remember is in the career. */
export class SoloCampaigns {
  readonly #saves: Saves
  readonly #ownName: () => string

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
      return { id, caption, at, after, isOpen: this.#isOpen(stop), briefing: this.brief(scenarioAt(stop)) }
    })
    return { ...this.#progress(game), stops, inProgress: this.#inProgress(game) }
  }

  brief(scenario: Scenario): Briefing {
    return briefingOf(scenario, this.#best(trialId(scenario)))
  }

  /** Gives the id of the new game. */
  begin(id: string): string {
    const scenario = campaignScenario(id)
    const stops = scenario ? stopsOf(scenario.game) : []
    const stop = stops.find((known) => known.id === id)
    if (!scenario || !stop) throw new Mistake(`There is no scenario "${id}".`)
    if (this.#isOpen(stop)) return this.deal(scenario)
    const before = stops
      .filter((other) => stop.after.includes(other.id))
      .map((other) => scenarioAt(other).name)
    throw new Mistake(`Win a medal in ${listed(before, 'or')} first.`)
  }

  deal(scenario: Scenario): string {
    return addNewGame(this.#saves, dealScenario(scenario, this.#ownName(), freshSeed()))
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
