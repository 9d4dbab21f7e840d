import { expect, it } from 'vitest'
import { usualBrowsers } from '../../scripts/chromium.ts'

it.each([
  [
    'win32',
    { PROGRAMFILES: 'C:\\Program Files', 'PROGRAMFILES(X86)': 'C:\\Program Files (x86)' },
    [
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
    ],
  ],
  [
    'darwin',
    {},
    [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    ],
  ],
  ['linux', { PATH: '/usr/bin:/snap/bin' }, ['/usr/bin/google-chrome', '/snap/bin/chromium']],
])('the tests look for a browser where %s installs one', (platform, env, places) => {
  expect(usualBrowsers(platform, env)).toEqual(expect.arrayContaining(places))
})
