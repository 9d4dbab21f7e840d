import { games } from '../../src-main/games/index.ts'
import { giveUp } from '../launcher/shell.mjs'

const ids = [...games.map(({ info }) => info.id), 'starts', 'margins']
const id = process.argv[2] ?? ''
if (!ids.includes(id)) giveUp(`Name what to fit: ${ids.join(', ')}.`)
await import(`./${id}.ts`)
