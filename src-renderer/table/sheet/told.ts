import type { Sentence } from '../../../src-main/engine/sentence.ts'

/** Lines to be read as one paragraph: each leaves out an opening that the line before it had. */
export function runTogether(lines: readonly Sentence[]): Sentence[] {
  const openings = lines.map((line) => JSON.stringify(line.slice(0, line.indexOf(': ') + 1)))
  return lines.map((line, index) =>
    openings[index] === openings[index - 1] ? line.slice(line.indexOf(': ') + 1) : line,
  )
}
