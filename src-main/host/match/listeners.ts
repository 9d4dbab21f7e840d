import { explain, type Report } from '../../engine/report.ts'

/** Tells each listener in turn. One page's fault is logged, and neither keeps the news from the rest nor ends the host. */
export function tellAll<News extends unknown[]>(
  listeners: Iterable<(...news: News) => void>,
  report: Report,
  ...news: News
): void {
  for (const listener of [...listeners]) {
    try {
      listener(...news)
    } catch (error) {
      explain(error, report)
    }
  }
}
