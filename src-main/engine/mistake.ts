/** Something a person asked for that cannot be done. Its message is written for them, and it is no bug. */
export class Mistake extends Error {
  override name = 'Mistake'
}
