/** Flips one bit of a blob, a text or a number, as a bad disk would. `place` runs from 0 to 1. */
export function flipBit(db, table: string, column: string, where: string, place = 0.5, bit = 0) {
  const [{ rowid, value }] = db.rows(`SELECT rowid, ${column} AS value FROM ${table} WHERE ${where}`)
  const flipped = typeof value === 'number' ? value ^ (1 << bit) : withBitFlipped(value, place, bit)
  db.run(`UPDATE ${table} SET ${column} = ? WHERE rowid = ?`, flipped, rowid)
  return flipped
}

function withBitFlipped(value, place, bit) {
  const bytes = Buffer.from(value)
  // Gzip's checksum does not cover its header, nor the spare bits that end its stream.
  const [first, last] = typeof value === 'string' ? [0, bytes.length - 1] : [10, bytes.length - 10]
  bytes[first + Math.round(place * (last - first))] ^= 1 << bit
  return typeof value === 'string' ? bytes.toString() : bytes
}

/** Whether `kept_aside` holds a row with this value. */
export function isKeptAside(db, value) {
  const wanted = Buffer.isBuffer(value) ? value.toString('base64') : value
  return db
    .rows('SELECT content FROM kept_aside')
    .some(({ content }) => Object.values(JSON.parse(content)).includes(wanted))
}
