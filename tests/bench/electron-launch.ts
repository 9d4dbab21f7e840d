import { setTimeout as wait } from 'node:timers/promises'
import { launchPlainly, runtime } from '../electron/runtime.ts'
import { percentile } from './measure.ts'

const launches = 7
/** Nothing looks at the page until it has long been drawn. */
const leftAloneMs = 3000

/** The median milliseconds of each, launched in turn. The first round only fills the caches. */
export async function launchTimes(subjects) {
  const times = subjects.map(() => [])
  for (let round = 0; round <= launches; round++) {
    for (const [index, subject] of subjects.entries()) times[index].push(await launchTime(subject))
  }
  return times.map((each) => percentile(each.slice(1), 0.5))
}

async function launchTime({ folder, env, ready }) {
  const started = performance.timeOrigin + performance.now()
  const app = launchPlainly(runtime, [folder], { env })
  try {
    await wait(leftAloneMs)
    const page = await app.page()
    await page.getByRole('button', { name: ready }).waitFor()
    return (await page.evaluate(paintedAt)) - started
  } finally {
    await app.stop()
  }
}

/** Runs in the page: when its largest content was painted, which a splash screen cannot bring forward. */
function paintedAt() {
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((paints) =>
      resolve(performance.timeOrigin + paints.getEntries().at(-1).startTime),
    )
    observer.observe({ type: 'largest-contentful-paint', buffered: true })
  })
}
