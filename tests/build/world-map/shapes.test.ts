import { geoArea, geoBounds, geoContains } from 'd3-geo'
import { describe, expect, it } from 'vitest'
import { worldShapes } from '../../../build/world-map/shapes.ts'
import { nations } from '../../../build/world-map/territories.ts'

const world = worldShapes()

function holders(shapes, latitude, longitude) {
  return Object.keys(shapes).filter((name) => geoContains(shapes[name], [longitude, latitude]))
}

describe('the nations of 2010', () => {
  it('counts 27 members of the European Union', () => {
    expect(new Set(nations.eu).size).toBe(27)
  })

  it.each([
    ['Birmingham', 52.5, -1.9, ['eu']],
    ['Malta', 35.88, 14.45, ['eu']],
    ['Zagreb', 45.8, 16, []],
    ['Bern', 46.9, 7.5, []],
    ['Simferopol', 44.95, 34.1, []],
    ['Moscow', 55.8, 37.6, ['russia']],
    ['Fairbanks', 64.8, -147.7, ['usa']],
    ['Chengdu', 30.6, 104.1, ['china']],
    ['Nagano', 36.6, 138.2, ['japan']],
    ['Nagpur', 21.1, 79.1, ['india']],
  ])('files %s', (_place, latitude, longitude, expected) => {
    expect(holders(world.nations, latitude, longitude)).toEqual(expected)
  })

  it('has no border inside the Union from Portugal to Estonia', () => {
    const polygons = world.nations.eu.coordinates.map((coordinates) => ({ type: 'Polygon', coordinates }))
    const mainland = polygons.find((polygon) => geoContains(polygon, [-8, 39.5]))
    expect(geoContains(mainland, [26, 58.6])).toBe(true)
  })
})

describe('the regions', () => {
  it.each([
    ['Detroit', 42.3, -83.1, 'North America'],
    ['French Guiana', 4, -53, 'Latin America'],
    ['Simferopol', 44.95, 34.1, 'Europe'],
    ['Nairobi', -1.3, 36.8, 'Africa'],
    ['Cairo', 30, 31.2, 'Middle East'],
    ['Guwahati', 26.1, 91.7, 'India'],
    ['Volgograd', 48.7, 44.5, 'Russia'],
    ['Beijing', 39.9, 116.4, 'China'],
    ['Bangkok', 13.8, 100.5, 'Pacific Rim'],
  ])('files %s', (_place, latitude, longitude, region) => {
    expect(holders(world.regions, latitude, longitude)).toEqual([region])
  })

  it('cover the land between them', () => {
    const covered = Object.values(world.regions).reduce((total, shape) => total + geoArea(shape), 0)
    expect(covered).toBeCloseTo(geoArea(world.land), 6)
  })
})

it('leaves out Antarctica', () => {
  const [[, south]] = geoBounds(world.land)
  expect(south).toBeGreaterThan(-60)
})
