/** For a person. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** For the log file. */
export function traceOf(error: unknown): string {
  return (error instanceof Error ? error.stack : undefined) ?? String(error)
}

/** The system's name for a failure, such as ENOENT. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined
}
