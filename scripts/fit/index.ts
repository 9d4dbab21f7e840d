import { games } from '../../src-main/games/index.ts'
import { giveUp } from '../launcher/shell.mjs'

const ids = games.map(({ info }) => info.id)
const id = process.argv[2] ?? ''
if (!ids.includes(id)) giveUp(`Name the game to fit: ${ids.join(' or ')}.`)
await import(`./${id}.ts`)
