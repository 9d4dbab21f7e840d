import { at, range } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Setup } from '../../engine/module.ts'
import { gameModule } from '../../games/index.ts'
import { Damaged } from '../../saves/failures.ts'
import type { Campaign } from '../../saves/campaign-record.ts'
import type { GameRecord } from '../../saves/records.ts'
import type { Listed } from '../../saves/game-list.ts'
import { titled } from '../library/titles.ts'
import { deal, type Deal } from '../match/steps.ts'
import { freshSeed } from '../match/new-game.ts'
import { partsFor } from '../match/parts.ts'
import type { CampaignPage, LegCard, NextUp } from '../messages/campaign.ts'
import type { LegacyChoice } from '../messages/inputs.ts'
import { LegacyDraft } from './legacies.ts'
import { pickingOrder, pointsByLeg, seatsOfPlayers, totals } from './standings.ts'

/** Throws Damaged if the campaign and its games do not fit each other. */
export function pageOf(id: string, stored: Campaign, played: readonly Listed[]): CampaignPage {
  try {
    return new Series(stored, played).page(id)
  } catch (cause) {
    throw new Damaged({ cause }, 'campaign')
  }
}

/** A campaign with its games so far: where it stands, and what may happen next. */
export class Series {
  /** As stored, with the picks that need no person filled in. */
  readonly campaign: Campaign
  readonly #played: readonly Listed[]
  readonly #byLeg: number[][]

  constructor(stored: Campaign, played: readonly Listed[]) {
    this.campaign = structuredClone(stored)
    this.#played = played
    this.#byLeg = pointsByLeg(stored, played)
    this.#pickForBots()
  }

  get next(): NextUp {
    const unfinished = this.#played.findIndex(({ finished }) => !finished)
    if (unfinished >= 0) return { kind: 'play', leg: unfinished, slot: at(this.#played, unfinished).id }

    const leg = this.#played.length
    const upcoming = this.campaign.legs[leg]
    if (!upcoming) {
      const points = totals(this.campaign, this.#byLeg)
      const most = Math.max(...points)
      return { kind: 'over', champions: range(points.length).filter((player) => points[player] === most) }
    }

    const order = pickingOrder(this.campaign, this.#byLeg)
    const legacy = new LegacyDraft(this.campaign, leg).turn(order)
    if (legacy) return legacy
    const player = order.find((each) => upcoming.sides[each] === null)
    if (player === undefined) return { kind: 'deal', leg }
    const open = gameModule(upcoming.game).info.sides.filter(({ id }) => !upcoming.sides.includes(id))
    return { kind: 'pick', leg, player, order, open }
  }

  pick(player: number, side: string): void {
    const { next } = this
    if (next.kind !== 'pick' || next.player !== player) throw new Mistake("It is not that player's pick.")
    if (!next.open.some(({ id }) => id === side)) throw new Mistake('That one cannot be picked.')
    at(this.campaign.legs, next.leg).sides[player] = side
    this.#pickForBots()
  }

  takeLegacy(player: number, choice: LegacyChoice): void {
    const { next } = this
    if (next.kind !== 'legacy' || next.player !== player) throw new Mistake("It is not that player's pick.")
    new LegacyDraft(this.campaign, next.leg).take(next, choice)
    this.#pickForBots()
  }

  /** For a game whose picks are all made. */
  setupOf(leg: number): Setup {
    const { game, rules, pack, sides: picks, legacies } = at(this.campaign.legs, leg)
    const sides = gameModule(game)
      .info.sides.map(({ id }) => id)
      .filter((side) => picks.includes(side))
    return {
      sides,
      rules,
      ...(pack === undefined ? {} : { pack }),
      ...(legacies && { legacies: sides.map((side) => legacies[picks.indexOf(side)] ?? []) }),
    }
  }

  dealLeg(leg: number, seed = freshSeed(), clock?: Deal['clock']): GameRecord {
    const { name, players, legs, openHands } = this.campaign
    const { game, packName, sides: picks } = at(legs, leg)
    const setup = this.setupOf(leg)
    const seats = setup.sides
      .map((side) => at(players, picks.indexOf(side)))
      .map((player) => ({ ...player, style: player.styles?.[game] }))
    return deal(partsFor(game, setup), {
      name: titled(name, `game ${leg + 1}`),
      setup,
      packName,
      seats,
      openHands,
      clock,
      seed,
    })
  }

  page(id: string): CampaignPage {
    const { name, players, legs, legacies } = this.campaign
    const { next } = this
    const draft = new LegacyDraft(this.campaign, next.kind === 'over' ? legs.length - 1 : next.leg)
    const points = totals(this.campaign, this.#byLeg)
    return {
      id,
      name,
      players: players.map((entrant, player) => ({
        ...entrant,
        points: at(points, player),
        place: points.filter((other) => other > at(points, player)).length,
        ...(legacies && { legacies: draft.cardsOf(player) }),
      })),
      legs: legs.map((_, leg) => this.#legCard(leg)),
      course: range(this.#byLeg.length + 1).map((games) =>
        totals(this.campaign, this.#byLeg.slice(0, games)),
      ),
      next,
    }
  }

  #legCard(index: number): LegCard {
    const leg = at(this.campaign.legs, index)
    const { sides } = gameModule(leg.game).info
    const game = this.#played[index]
    const points = this.#byLeg[index]
    return {
      game: leg.game,
      rules: leg.rules,
      slot: game?.id ?? null,
      round: game?.round ?? null,
      sides: leg.sides.map((side) => sides.find(({ id }) => id === side) ?? null),
      outcome:
        game && points && game.places.length > 0
          ? seatsOfPlayers(leg, game).map((seat, player) => ({
              score: at(game.standings, seat),
              points: at(points, player),
              won: game.winners.includes(seat),
            }))
          : null,
    }
  }

  #pickForBots(): void {
    for (let { next } = this; next.kind === 'legacy'; { next } = this) {
      if (!at(this.campaign.players, next.player).bot) return
      const draft = new LegacyDraft(this.campaign, next.leg)
      draft.take(next, draft.botsChoice(next))
    }
    // Bots take the strongest nation left. Colours are all alike, so players keep theirs and nobody picks.
    for (let { next } = this; next.kind === 'pick'; { next } = this) {
      const { game, sides } = at(this.campaign.legs, next.leg)
      const { draft, sides: all } = gameModule(game).info
      if (draft && next.open.length > 1 && !at(this.campaign.players, next.player).bot) return
      sides[next.player] = draft?.find((side) => !sides.includes(side)) ?? at(all, next.player).id
    }
  }
}
