import { layoutAround } from '../platform/layout.ts'
import { runProgram, worldstageProgram } from './program.ts'

await runProgram(worldstageProgram(layoutAround(import.meta.url)), process.argv.slice(2))
