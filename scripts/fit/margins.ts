import { fitGlobalResolution } from './margins/global-resolution.ts'
import { fitGlobalization } from './margins/globalization.ts'
import { writeWeights } from './write.ts'

// Fits each game's expected final margin to games that Hard plays to the end. Name a game to fit it alone.

const fits = { 'global-resolution': fitGlobalResolution, globalization: fitGlobalization }
for (const [id, fit] of Object.entries(fits)) {
  if ((process.argv[3] ?? id) === id) writeWeights(`src-main/games/${id}/bot/coach/margins.json`, fit())
}
