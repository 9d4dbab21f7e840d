import type { Rectangle } from 'electron'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { best } from '../engine/lists.ts'

const placement = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximised: z.boolean(),
})
type Placement = z.infer<typeof placement>

const usualSize = { width: 1440, height: 900 }
export const smallestSize = { width: 800, height: 560 }

const placementFile = (dataDir: string) => join(dataDir, 'window.json')

export function savePlacement(dataDir: string, where: Placement): void {
  writeFileSync(placementFile(dataDir), JSON.stringify(where))
}

/** Where the window last was, moved and shrunk to lie on one of today's screens. The main one comes first. */
export function restorePlacement(dataDir: string, screens: Rectangle[]): Placement {
  const saved = savedPlacement(dataDir)
  const screen = best(screens, (area) => (saved ? overlap(area, saved.bounds) : 0))
  const wanted = saved?.bounds ?? usualSize
  const width = clamp(wanted.width, smallestSize.width, screen.width)
  const height = clamp(wanted.height, smallestSize.height, screen.height)
  const room = { x: screen.width - width, y: screen.height - height }
  const centred = { x: screen.x + Math.floor(room.x / 2), y: screen.y + Math.floor(room.y / 2) }
  const corner = saved && overlap(screen, saved.bounds) > 0 ? saved.bounds : centred
  const x = clamp(corner.x, screen.x, screen.x + room.x)
  const y = clamp(corner.y, screen.y, screen.y + room.y)
  return { bounds: { x, y, width, height }, maximised: saved?.maximised ?? false }
}

function savedPlacement(dataDir: string): Placement | undefined {
  try {
    return placement.parse(JSON.parse(readFileSync(placementFile(dataDir), 'utf8')))
  } catch {
    return undefined
  }
}

function overlap(one: Rectangle, other: Rectangle): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x)
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y)
  return Math.max(width, 0) * Math.max(height, 0)
}

/** Where the limits cross, the upper one wins. */
function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest)
}
