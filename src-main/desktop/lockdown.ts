import { app, session } from 'electron'
import { devServer, isOwnPage } from './pages.ts'

/** Every page is sandboxed and stays where it is. Must be called before the app is ready. */
export function lockDownApp(): void {
  // This call would strip a --no-sandbox that Chromium has already acted on. The AppImage's launcher passes
  // one where the system allows no sandbox, and the window's own settings then still keep Node from the page.
  if (!app.commandLine.hasSwitch('no-sandbox')) app.enableSandbox()
  // Chromium would otherwise ask the network where its proxy is.
  app.commandLine.appendSwitch('no-proxy-server')
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      if (!event.isMainFrame || !isOwnPage(event.url)) event.preventDefault()
    })
  })
}

/** No page gets a permission or a connection, but to the development server that it came from. */
export function lockDownSession(): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false))
  defaultSession.setPermissionCheckHandler(() => false)
  const network = ['http', 'https', 'ws', 'wss'].map((scheme) => `${scheme}://*/*`)
  defaultSession.webRequest.onBeforeRequest({ urls: network }, ({ url }, answer) =>
    answer({ cancel: new URL(url).host !== devServer?.host }),
  )
  // Even a spell checker that is off downloads a dictionary for each of its languages.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
}
