import { z } from 'zod'
import { INDUSTRIES, REGIONS, TOP_RANK } from '../regions.ts'

const LONGEST_TEXT = 100

/** One line, with single spaces and nothing invisible. */
export function tidy(text: string): string {
  return text
    .replace(/[\p{Bidi_Control}\u200B\uFEFF]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .toWellFormed()
    .normalize()
}

function text(noun: string, shortest: number) {
  const error = `${noun} of up to ${LONGEST_TEXT} characters`
  return z
    .string({ error })
    .min(shortest)
    .max(LONGEST_TEXT)
    .refine((value) => value === tidy(value), { error })
}

function oneOf<const Names extends readonly string[]>(names: Names) {
  return z.enum(names, { error: `one of ${names.join(', ')}` })
}

function whole(least: number, most: number) {
  const error = `a whole number from ${least} to ${most}`
  return z.int({ error }).min(least).max(most)
}

function degrees(most: number) {
  const error = `degrees from -${most} to ${most}`
  return z.number({ error }).min(-most).max(most)
}

/** A company card, in the order of a file's columns. Each error says what was expected. */
export const cardSchema = z.strictObject({
  name: text('a name', 1),
  region: oneOf(REGIONS),
  industry: oneOf(INDUSTRIES),
  rank: whole(1, TOP_RANK),
  revenue: whole(0, 30),
  expense: whole(0, 200),
  ipo: whole(0, 30),
  city: text('a city', 0),
  latitude: degrees(90),
  longitude: degrees(180),
})

export type CompanyCard = z.infer<typeof cardSchema>
export type Column = keyof CompanyCard

export const COLUMNS = cardSchema.keyof().options

export const COORDINATES: readonly Column[] = ['latitude', 'longitude']
