import { readyBuild } from '../../scripts/launcher/checkout.mjs'

/** Brings the build up to date and pins it, so that no process that a test starts builds again. */
export default function buildOnce() {
  process.env.WORLDSTAGE_BUILD = readyBuild()
}
