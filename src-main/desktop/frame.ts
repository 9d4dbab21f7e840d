import { app, nativeTheme } from 'electron'

/** The game is dark, so its frame, menus and dialogs are too. Must be called before the app is ready. */
export function darkenFrame(): void {
  // On Linux they take GTK's theme, whatever `themeSource` says. This one is built into GTK.
  const namesTheme = process.platform === 'linux' && !process.env.GTK_THEME
  if (namesTheme) process.env.GTK_THEME = 'Adwaita:dark'
  app.once('ready', () => {
    nativeTheme.themeSource = 'dark'
    // A browser or a file manager that the app opens keeps its own.
    if (namesTheme) delete process.env.GTK_THEME
  })
}
