/** Each layer of src-main, with the others that it may import. */
const layers = {
  engine: [],
  games: ['engine'],
  ai: ['engine'],
  saves: ['engine'],
  host: ['ai', 'saves', 'games', 'engine'],
  api: ['host', 'ai', 'saves', 'games', 'engine'],
  platform: ['engine'],
  server: ['platform', 'api', 'engine'],
  desktop: ['server', 'platform', 'api', 'engine'],
  cli: ['server', 'platform', 'api', 'host', 'ai', 'saves', 'games', 'engine'],
}

/** The folders of a game, with the others of that game that each may import. */
const core = ['content', 'model', 'rules']
const gameFolders = {
  content: [],
  model: ['content'],
  rules: ['content', 'model'],
  stored: core,
  orders: core,
  bot: core,
  present: [...core, 'orders'],
  lesson: [...core, 'orders', 'bot', 'present'],
  scenario: [...core, 'orders', 'bot', 'present'],
}

/** Each file of an optional rule counts as part of one of those folders. */
const optionalRuleFiles = { rules: 'rule', present: 'words', bot: 'bot' }

/** The folders of the host, likewise. */
const play = ['messages', 'match', 'table']
const hostFolders = {
  messages: [],
  match: ['messages'],
  table: ['messages', 'match'],
  library: play,
  replay: [...play, 'library'],
  campaign: [...play, 'library'],
  career: [...play, 'library', 'replay'],
  scenarios: [...play, 'library'],
  challenge: [...play, 'library'],
  lobby: ['messages', 'match', 'campaign'],
  starting: [...play, 'library', 'campaign', 'lobby'],
}

/** The worker is an entry, so it is the one to hand the bots their games. */
const worker = '^src-main/ai/worker\\.ts$'

const rule = (name, from, to) => ({ name, severity: 'error', from, to })

const layerRules = Object.entries(layers).map(([layer, below]) =>
  rule(
    `${layer}-imports-only-lower-layers`,
    { path: `^src-main/${layer}/`, pathNot: worker },
    { path: '^src-', pathNot: `^src-main/(${[layer, ...below].join('|')})/` },
  ),
)

const game = '^src-main/games/[^/]+/'
const inGame = (folders) =>
  folders.flatMap((folder) => [
    `${game}${folder}/`,
    ...(folder in optionalRuleFiles
      ? [`${game}optional-rules/[^/]+/${optionalRuleFiles[folder]}\\.ts$`]
      : []),
  ])

const gameRules = Object.entries(gameFolders).map(([folder, below]) =>
  rule(
    `a-game's-${folder}-imports-only-lower-folders`,
    { path: inGame([folder]) },
    { path: game, pathNot: inGame([folder, ...below]) },
  ),
)

const host = '^src-main/host/'
const inHost = (folders) => folders.map((folder) => `${host}${folder}/`)

const hostRules = Object.entries(hostFolders).map(([folder, below]) =>
  rule(
    `the-host's-${folder}-imports-only-lower-folders`,
    { path: inHost([folder]) },
    { path: host, pathNot: inHost([folder, ...below]) },
  ),
)

export default {
  forbidden: [
    ...layerRules,
    ...gameRules,
    ...hostRules,
    rule(
      'every-file-of-a-game-has-its-folder',
      {},
      { path: game, pathNot: [...inGame(Object.keys(gameFolders)), `${game}(index|info)\\.ts$`] },
    ),
    rule(
      'every-file-of-the-host-has-its-folder',
      {},
      { path: host, pathNot: [...inHost(Object.keys(hostFolders)), `${host}host\\.ts$`] },
    ),
    rule(
      'pages-take-types-from-messages-and-boards',
      { path: '^src-renderer/' },
      { path: [host, game], pathNot: [...inHost(['messages']), `${game}present/board-types\\.ts$`] },
    ),
    rule('no-cycles-even-of-types', { path: '^src-main/(games|host)/' }, { circular: true }),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule(
      'the-worker-needs-only-games-and-unseal',
      { path: worker },
      { path: '^src-', pathNot: '^src-main/((ai|games|engine)/|saves/unseal\\.ts$)' },
    ),
    rule('no-sqlite-in-workers', { path: worker }, { path: 'better-sqlite3', reachable: true }),
    rule('no-missing-modules', {}, { couldNotResolve: true, pathNot: '^virtual:' }),
    rule('source-imports-no-tooling', { path: '^src-' }, { path: '^(tests|scripts|build)/' }),
    rule(
      'games-are-reached-through-the-registry',
      { path: '^src-main/', pathNot: '^src-main/(games/|cli/score\\.ts$)' },
      { path: '^src-main/games/[^/]+/' },
    ),
    rule(
      'games-do-not-import-each-other',
      { path: '^(src-main|src-renderer)/games/([^/]+)/' },
      { path: '^(src-main|src-renderer)/games/[^/]+/', pathNot: '^[^/]+/games/$2/' },
    ),
    rule(
      'only-the-host-side-imports-node',
      { path: '^(src-main/(games|engine)|src-preload|src-renderer)/' },
      { dependencyTypes: ['core'] },
    ),
    rule(
      'only-the-desktop-imports-electron',
      { path: '^src-', pathNot: '^(src-main/desktop/|src-main/index\\.ts$|src-preload/)' },
      { path: '(^|node_modules/)electron(/|$)' },
    ),
    rule(
      'pages-import-only-types-from-the-host',
      { path: '^src-(renderer|preload)/' },
      { path: '^src-main/', pathNot: '^src-main/platform/channels\\.ts$', dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
}
