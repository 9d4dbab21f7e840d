import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { root } from '../../scripts/launcher/checkout.mjs'
import { toolPath } from '../../scripts/tools.ts'
import { scratchFolder, writeFiles } from '../support/scratch.ts'

const targets = [
  'node_modules/electron/index.js',
  'src-main/host/host.ts',
  'src-main/games/index.ts',
  'src-main/host/messages/table.ts',
  'src-main/host/table/table.ts',
  'src-main/host/loose.ts',
  'src-main/games/chess/index.ts',
  'src-main/games/chess/loose.ts',
  'src-main/games/chess/rules/flow.ts',
  'src-main/games/chess/present/words.ts',
  'src-main/games/chess/optional-rules/blitz/words.ts',
  'src-renderer/games/chess/skin.ts',
]

/** A file, what it holds, and the rule that it breaks. */
const cases = [
  ['src-main/engine/up.ts', "import '../host/host.ts'", 'engine-imports-only-lower-layers'],
  ['src-main/ai/names.ts', "import '../games/index.ts'", 'ai-imports-only-lower-layers'],
  ['src-main/ai/worker.ts', "import '../games/index.ts'", null],
  ['src-main/host/inside.ts', "import '../games/chess/index.ts'", 'games-are-reached-through-the-registry'],
  ['src-main/host/window.ts', "import 'electron'", 'only-the-desktop-imports-electron'],
  ['src-main/desktop/window.ts', "import 'electron'", null],
  ['src-main/games/go/files.ts', "import 'node:fs'", 'only-the-host-side-imports-node'],
  ['src-main/games/go/rival.ts', "import '../chess/index.ts'", 'games-do-not-import-each-other'],
  ['src-renderer/games/go/skin.ts', "import '../chess/skin.ts'", 'games-do-not-import-each-other'],
  ['src-renderer/types.ts', "import type { Host } from '../src-main/host/messages/table.ts'", null],
  [
    'src-renderer/deep.ts',
    "import type { Host } from '../src-main/host/table/table.ts'",
    'pages-take-types-from-messages-and-boards',
  ],
  ['src-main/host/match/up.ts', "import '../table/table.ts'", "the-host's-match-imports-only-lower-folders"],
  ['src-main/host/replay/down.ts', "import '../table/table.ts'", null],
  ['src-main/host/stray.ts', "import './loose.ts'", 'every-file-of-the-host-has-its-folder'],
  ['src-main/games/chess/info.ts', "import './loose.ts'", 'every-file-of-a-game-has-its-folder'],
  [
    'src-main/games/chess/model/up.ts',
    "import '../rules/flow.ts'",
    "a-game's-model-imports-only-lower-folders",
  ],
  [
    'src-main/games/chess/bot/says.ts',
    "import '../present/words.ts'",
    "a-game's-bot-imports-only-lower-folders",
  ],
  [
    'src-main/games/chess/optional-rules/blitz/rule.ts',
    "import './words.ts'",
    "a-game's-rules-imports-only-lower-folders",
  ],
  ['src-main/games/chess/present/list.ts', "import '../optional-rules/blitz/words.ts'", null],
  [
    'src-main/games/chess/model/state.ts',
    "import type { State } from './state.ts'",
    'no-cycles-even-of-types',
  ],
  [
    'src-renderer/Rules.vue',
    '<script setup lang="ts">import { Host } from "../src-main/host/messages/table.ts"; new Host()</script>',
    'pages-import-only-types-from-the-host',
  ],
  ['src-main/saves/round.ts', "import './round.ts'", 'no-cycles'],
  ['src-main/saves/lost.ts', "import './nowhere.ts'", 'no-missing-modules'],
]

it('the import rules catch each kind of breach, and nothing else', () => {
  const files = [...targets.map((path) => [path, 'export class Host {}']), ...cases]
  const cwd = writeFiles(scratchFolder(), Object.fromEntries(files))
  const args = ['--config', join(root, '.dependency-cruiser.js'), 'src-main', 'src-renderer']
  const { status, stdout } = spawnSync(process.execPath, [toolPath('depcruise'), ...args], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined },
  })

  const found = [...stdout.matchAll(/error (\S+): (\S+)/g)].map(([, rule, file]) => `${file} ${rule}`)
  const expected = cases.filter(([, , rule]) => rule).map(([file, , rule]) => `${file} ${rule}`)
  expect(found.toSorted()).toEqual(expected.toSorted())
  expect(status).not.toBe(0)
})
