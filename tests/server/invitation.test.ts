import { describe, expect, it } from 'vitest'
import { lanAdvice } from '../../src-main/cli/serve.ts'
import { lanTable } from '../support/lan-table.ts'

describe('what `serve --lan` advises', () => {
  it('gives the link on each other network', async () => {
    const { invitation } = (await lanTable()).owner.lan
    const advice = lanAdvice(invitation)
    expect(advice).toContain(`On Ethernet, the link is http://10.0.0.5:47111/?code=${invitation.code}`)
    expect(advice).not.toContain('Wi-Fi')
    expect(advice).toContain('port 47111')
  })

  it('says so when the computer is on no network', async () => {
    const { invitation } = (await lanTable()).owner.lan
    expect(lanAdvice({ ...invitation, adapters: [] })).toContain('on no network')
  })
})
