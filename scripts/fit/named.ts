/** Numbers by name, such as a bot's weights. */
export type Named<Name extends string> = Record<Name, number>

export function namesOf<Name extends string>(named: Partial<Named<Name>>): Name[] {
  return Object.keys(named) as Name[]
}

export function named<Name extends string>(
  names: readonly Name[],
  value: (name: Name, place: number) => number,
): Named<Name> {
  return Object.fromEntries(names.map((name, place) => [name, value(name, place)])) as Named<Name>
}
