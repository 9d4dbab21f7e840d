import { at, sum } from '../../../engine/lists.ts'
import type { Audience } from '../../../engine/presenter.ts'
import { counted } from '../../../engine/words.ts'
import type { Company } from '../content/companies.ts'
import { money } from '../content/figures.ts'
import { INDUSTRIES, MARKETS, regionName, REGIONS, type RegionId } from '../content/regions.ts'
import { brokerPrice, ipoOf, officePrice } from '../model/finances.ts'
import { perceivedValue } from '../model/perceived-value.ts'
import { hasOffice, listingOf, onOffer, seatsWithOffice } from '../model/queries.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { View } from '../model/view.ts'
import { stackTag } from '../optional-rules/streamlining/words.ts'
import type { Board, CompanyCard, OwnSide, Piles, RegionTile } from './board-types.ts'
import { stacksOf } from './cards.ts'
import { companyEntry, industryIcon, targetOf } from './keys.ts'
import { playerCard } from './players.ts'
import { matchedCards, sceneOf, type Scene } from './scene.ts'
import { highlightsOf, trackerOf } from './tracker.ts'
import { called } from './words.ts'

export function board(ruleset: Ruleset, view: View, audience: Audience): Board {
  const scenes = view.players.map((_, seat) => sceneOf(ruleset, view, audience, seat))
  const own = scenes.find(({ seat }) => seat === view.viewer)
  return {
    markets: MARKETS.map((name, market) => ({ name, own: market === own?.player.market })),
    industries: INDUSTRIES.map((name, industry) => ({ name, icon: industryIcon({ industry }) })),
    regions: REGIONS.map((_, region) => regionTile(ruleset, view, region)),
    companies: ruleset.companies.map((company) => companyCard(ruleset, view, audience, company)),
    players: scenes.map(playerCard),
    own: own ? ownSide(own) : null,
    piles: pilesOf(view),
  }
}

function regionTile(ruleset: Ruleset, view: View, region: RegionId): RegionTile {
  const { viewer } = view
  const mayBuild = viewer !== 'spectator' && !hasOffice(view, viewer, region)
  return {
    name: regionName(region),
    target: targetOf.region(region),
    offices: seatsWithOffice(view, region),
    disaster: view.disasters.includes(region),
    officePrice: mayBuild ? money(officePrice(ruleset, view, viewer, region)) : null,
  }
}

function companyCard(ruleset: Ruleset, view: View, audience: Audience, company: Company): CompanyCard {
  const { id, name, latitude, longitude, rank } = company
  const owner = view.players.findIndex(({ companies }) => companies.includes(id))
  const factory = view.factories.includes(id)
  const stack = stackTag(ruleset, view, id)
  // Legacies bend it for whoever holds the company, or else for the viewer, who may come to.
  const holder = owner < 0 ? view.viewer : owner
  const ipo = holder === 'spectator' ? company.ipo : ipoOf(ruleset, holder, id)
  return {
    id,
    name,
    target: targetOf.company(id),
    entry: companyEntry(id),
    icon: industryIcon(company),
    industry: at(INDUSTRIES, company.industry),
    region: regionName(company.region),
    latitude,
    longitude,
    rank,
    value: money(company.value),
    draws: `Draws ${company.revenue}${factory ? ' + 1' : ''}`,
    costs: stack && stack.top !== id ? 'No expense' : `Costs ${money(company.expense)}`,
    ipo: `IPO ${counted(ipo, 'card')}`,
    owner: owner < 0 ? null : owner,
    isPublic: listingOf(view, id) !== undefined,
    factory,
    stack,
    spotlit: onOffer(view.stage).includes(id),
    status: owner < 0 ? whereabouts(ruleset, view, audience, company) : `Owned by ${called(audience, owner)}`,
  }
}

function whereabouts(ruleset: Ruleset, view: View, audience: Audience, { id, value }: Company): string {
  const listing = listingOf(view, id)
  if (listing) {
    const price = view.viewer === 'spectator' ? value : brokerPrice(ruleset, view, view.viewer, id)
    const bargain = price > 0 && price < value ? `, and your Broker takes it for ${money(price)}` : ''
    return `Taken public by ${called(audience, listing.by)}${bargain}`
  }
  if (onOffer(view.stage).includes(id))
    return view.stage.name === 'choosing' ? 'Just flipped' : 'Up for auction'
  const place = view.seenCompanies.indexOf(id)
  if (place < 0) return 'Face down in the deck'
  return `Card ${view.unseenCompanyCount + place + 1} from the top of the deck`
}

function ownSide(scene: Scene): OwnSide {
  const tracker = trackerOf(scene)
  const highlights = highlightsOf(tracker)
  return {
    seat: scene.seat,
    cash: scene.holdings.cash,
    hand: stacksOf(scene.hand, matchedCards(scene)),
    combinations: perceivedValue(scene.ruleset, scene.holdings),
    tracker,
    highlights,
    unlisted: tracker.filter((row) => row.scores && !highlights.includes(row)).length,
  }
}

function pilesOf(view: View): Piles {
  return {
    assetDeck: view.assetDeckSize,
    bank: stacksOf(view.bank),
    discard: stacksOf(view.discard),
    discardSize: sum(view.discard),
    extras: stacksOf(view.extras),
    companyDeck: { faceDown: view.unseenCompanyCount, faceUp: [...view.seenCompanies] },
    factories: [...view.factories],
    publicCompanies: view.publicCompanies.map(({ company }) => company),
  }
}
