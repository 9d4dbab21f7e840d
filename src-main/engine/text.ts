/** UTF-8 with a mark is found as plain UTF-8, and the mark is dropped in decoding. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252']

/** The text of a file that someone saved. A file that is not text has no encoding, and is left to its reader. */
export async function textOf(bytes: Uint8Array): Promise<string> {
  // These are slow to load, and most runs read no such file.
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')])
  // All of it is weighed, as its one accented letter may come last.
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }
  // jschardet takes some first letters for a binary format's signature, such as the "BM" of a bitmap.
  const encoding =
    chardet.detect(bytes, options).encoding ?? chardet.detect(bytes.subarray(1), options).encoding
  // The byte order is left to iconv: jschardet takes UTF-16 that is mostly figures for Chinese in the other order.
  return iconv.decode(bytes, encoding?.replace(/-[bl]e$/, '') ?? 'utf-8')
}
