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

/** Every number in a tree of objects and lists, named by its path. */
export function flattened(tree: object): Named<string> {
  const flat: Named<string> = {}
  withNumbers(tree, '', (value, path) => (flat[path] = value))
  return flat
}

/** A copy of the tree, with these numbers at their paths. */
export function unflattened<Tree extends object>(tree: Tree, flat: Named<string>): Tree {
  return withNumbers(tree, '', (value, path) => flat[path] ?? value) as Tree
}

function withNumbers(tree: unknown, path: string, change: (value: number, path: string) => number): unknown {
  if (typeof tree === 'number') return change(tree, path)
  const parts = Object.entries(tree as object).map(
    ([key, part]) => [key, withNumbers(part, path ? `${path}/${key}` : key, change)] as const,
  )
  return Array.isArray(tree) ? parts.map(([, part]) => part) : Object.fromEntries(parts)
}
