/** Light enough to read on a dark panel, unlike the tiles behind the icons. */
export const traitHues: Record<string, string> = {
  economy: 'var(--attention)',
  defence: 'var(--bad)',
  social: '#8ab4ff',
  environment: 'var(--good)',
}
