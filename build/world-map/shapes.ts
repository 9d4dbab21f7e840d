import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { geoContains } from 'd3-geo'
import type { MultiPolygon } from 'geojson'
import { feature, merge } from 'topojson-client'
import type * as Topo from 'topojson-specification'
import { nations, refiled, regions, undrawn } from './territories.ts'

type Atlas = Topo.Topology<{ countries: Topo.GeometryCollection<{ name: string }> }>

/** One island or mainland of a country. */
interface Piece {
  country: string
  atlas: Atlas
  polygon: Topo.Polygon
}

export interface WorldShapes {
  land: MultiPolygon
  regions: Record<string, MultiPolygon>
  nations: Record<string, MultiPolygon>
}

export function worldShapes(): WorldShapes {
  const coarse = piecesOf(readAtlas('110m')).map(refile)
  // Malta is too small for the coarse atlas, and the Union is not whole without it.
  const malta = piecesOf(readAtlas('50m')).filter(({ country }) => country === 'Malta')
  const pieces = [...coarse, ...malta].filter(({ country }) => !undrawn.includes(country))
  return { land: merged(pieces), regions: mergeEach(regions, pieces), nations: mergeEach(nations, pieces) }
}

function readAtlas(scale: string): Atlas {
  const file = createRequire(import.meta.url).resolve(`world-atlas/countries-${scale}.json`)
  return JSON.parse(readFileSync(file, 'utf8')) as Atlas
}

function piecesOf(atlas: Atlas): Piece[] {
  return atlas.objects.countries.geometries.flatMap((geometry) => {
    if (geometry.type !== 'Polygon' && geometry.type !== 'MultiPolygon') return []
    const country = geometry.properties?.name ?? ''
    const polygons = geometry.type === 'Polygon' ? [geometry.arcs] : geometry.arcs
    return polygons.map((arcs): Piece => ({ country, atlas, polygon: { type: 'Polygon', arcs } }))
  })
}

function refile(piece: Piece): Piece {
  const shape = feature(piece.atlas, piece.polygon)
  const country = refiled.find(({ inside }) => geoContains(shape, inside))?.country
  return country ? { ...piece, country } : piece
}

function mergeEach(territories: Record<string, string[]>, pieces: Piece[]): Record<string, MultiPolygon> {
  const shapes: Record<string, MultiPolygon> = {}
  for (const [name, members] of Object.entries(territories)) {
    const missing = members.find((member) => !pieces.some(({ country }) => country === member))
    if (missing) throw new Error(`The atlas has no country named "${missing}".`)
    shapes[name] = merged(pieces.filter(({ country }) => members.includes(country)))
  }
  return shapes
}

function merged(pieces: Piece[]): MultiPolygon {
  const coordinates = [...Map.groupBy(pieces, ({ atlas }) => atlas)].flatMap(([atlas, group]) => {
    const polygons = group.map(({ polygon }) => polygon)
    return merge(atlas, polygons).coordinates
  })
  return { type: 'MultiPolygon', coordinates }
}
