import { geoGraticule10, geoNaturalEarth1, geoPath, type GeoPermissibleObjects } from 'd3-geo'
import type { Plugin } from 'vite'
import { worldShapes } from './shapes.ts'

const moduleId = 'virtual:world-map'
const resolvedId = `\0${moduleId}`

/** Turned so that the map's edge runs through the Bering Strait and cuts no continent. */
const lens = { scale: 200, turn: -11 }

/** Serves the map as SVG paths, so that the app ships no atlas. src-renderer/table/world-map.d.ts types it. */
export function worldMap(): Plugin {
  return {
    name: 'world-map',
    resolveId: (id) => (id === moduleId ? resolvedId : null),
    load: (id) => (id === resolvedId ? `export default ${JSON.stringify(drawWorld())}` : null),
  }
}

function drawWorld(): object {
  const projection = geoNaturalEarth1().scale(lens.scale).rotate([lens.turn, 0]).translate([0, 0])
  const path = geoPath(projection).digits(1)
  const drawEach = (shapes: Record<string, GeoPermissibleObjects>) =>
    Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, path(shape)]))
  const { land, regions, nations } = worldShapes()
  return {
    lens,
    land: path(land),
    graticule: path(geoGraticule10()),
    regions: drawEach(regions),
    nations: drawEach(nations),
  }
}
