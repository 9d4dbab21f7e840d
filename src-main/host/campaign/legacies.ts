import { SeededChance, shuffle } from '../../engine/chance.ts'
import { legacyIds, legacyNames, mostLegacies, type LegacyId } from '../../engine/legacies.ts'
import { at, sum } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import { gameModule } from '../../games/index.ts'
import type { Campaign } from '../../saves/campaign-record.ts'
import type { LegacyCard, LegacyTurn } from '../messages/campaign.ts'
import type { LegacyChoice } from '../messages/inputs.ts'

/** The handing out of legacies before one game. It writes the picks into the campaign. */
export class LegacyDraft {
  readonly #campaign: Campaign
  readonly #leg: number

  constructor(campaign: Campaign, leg: number) {
    this.#campaign = campaign
    this.#leg = leg
  }

  /** The pick that is due, among players in this order. Null once all are made, and where there are none to make. */
  turn(order: number[]): LegacyTurn | null {
    if (!this.#campaign.legacies || this.#leg === 0) return null
    const player = order.find((each) => !this.#picks[each])
    if (player === undefined) return null
    const held = this.#heldBefore(player)
    const row = this.#row.map((id) => {
      const takenBy = this.#takerOf(id)
      return { ...this.#card(id), takenBy, isOpen: takenBy === null && !held.includes(id) }
    })
    const isFull = held.length === mostLegacies
    const mayKeep = isFull || openIn(row).length === 0
    return { kind: 'legacy', leg: this.#leg, player, order, row, isFull, mayKeep }
  }

  take({ player, row, isFull, mayKeep }: LegacyTurn, { take, drop }: LegacyChoice): void {
    const held = this.#heldBefore(player)
    if (take === null && !mayKeep) throw new Mistake('Take one of the legacies in the row.')
    if (take !== null && !openIn(row).includes(take)) throw new Mistake('That legacy cannot be taken.')
    if (take !== null && isFull) {
      if (drop === null || !held.includes(drop))
        throw new Mistake('Choose which of your legacies it replaces.')
    } else if (drop !== null) throw new Mistake('No legacy has to be given up.')
    const kept = held.filter((id) => id !== drop)
    at(this.#campaign.legs, this.#leg).legacies = this.#picks.with(player, take ? [...kept, take] : kept)
  }

  /** The one that is worth most in the games to come, unless it would replace a better one. */
  botsChoice({ player, row, isFull }: LegacyTurn): LegacyChoice {
    const bestFirst = (ids: LegacyId[]) => ids.toSorted((one, other) => this.#worth(other) - this.#worth(one))
    const [take = null] = bestFirst(openIn(row))
    if (take === null || !isFull) return { take, drop: null }
    const drop = at(bestFirst(this.#heldBefore(player)), mostLegacies - 1)
    return this.#worth(take) > this.#worth(drop) ? { take, drop } : { take: null, drop: null }
  }

  /** What a player holds now. */
  cardsOf(player: number): LegacyCard[] {
    return (this.#picks[player] ?? this.#heldBefore(player)).map((id) => this.#card(id))
  }

  get #picks(): (LegacyId[] | null)[] {
    const { legs, players } = this.#campaign
    return at(legs, this.#leg).legacies ?? players.map(() => null)
  }

  #heldBefore(player: number): LegacyId[] {
    return this.#campaign.legs[this.#leg - 1]?.legacies?.[player] ?? []
  }

  /** One more than there are players, so that the leader has a choice too. Those that fewest hold come up first. */
  get #row(): LegacyId[] {
    const { seed, players } = this.#campaign
    const held = players.flatMap((_, player) => this.#heldBefore(player))
    const holders = (id: LegacyId) => held.filter((other) => other === id).length
    return shuffle([...legacyIds], SeededChance.from(`${seed}/legacies/${this.#leg}`))
      .sort((one, other) => holders(one) - holders(other))
      .slice(0, players.length + 1)
  }

  #takerOf(id: LegacyId): number | null {
    const player = this.#picks.findIndex(
      (ids, each) => ids?.includes(id) && !this.#heldBefore(each).includes(id),
    )
    return player < 0 ? null : player
  }

  get #gamesToCome(): string[] {
    return this.#campaign.legs.slice(this.#leg).map(({ game }) => game)
  }

  #worth(id: LegacyId): number {
    return sum(this.#gamesToCome.map((game) => gameModule(game).info.legacies[id].worth))
  }

  #card(id: LegacyId): LegacyCard {
    const effects = [...new Set(this.#gamesToCome)].map((game) => ({
      game,
      text: gameModule(game).info.legacies[id].text,
    }))
    return { id, name: legacyNames[id], effects }
  }
}

function openIn(row: LegacyTurn['row']): LegacyId[] {
  return row.filter(({ isOpen }) => isOpen).map(({ id }) => id)
}
