/**
 * The oldest browsers that a guest may use, with the names that the bundler and MDN's data have for them.
 * src-renderer/ui/old-browser.css tells older ones apart, and docs/friends.md lists these.
 */
export const oldestBrowsers = [
  { name: 'Chrome', version: '111', targets: ['chrome', 'edge'], mdn: ['chrome', 'chrome_android'] },
  { name: 'Firefox', version: '121', targets: ['firefox'], mdn: ['firefox', 'firefox_android'] },
  { name: 'Safari', version: '16.4', targets: ['safari', 'ios'], mdn: ['safari', 'safari_ios'] },
] as const
