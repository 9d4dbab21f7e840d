/** Drops a call that comes while the last is still under way, so that a double click does a thing once. */
export function singly<Input extends unknown[]>(
  work: (...input: Input) => Promise<unknown>,
): (...input: Input) => Promise<void> {
  let isBusy = false
  return async (...input) => {
    if (isBusy) return
    isBusy = true
    await work(...input).finally(() => (isBusy = false))
  }
}
