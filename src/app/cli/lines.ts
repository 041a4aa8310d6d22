const NEWLINE = 0x0a;

/** The lines of a stream, with `undefined` for each that is over the limit. Such a line is never held whole. */
export async function* boundedLines(
  input: AsyncIterable<Buffer>,
  maxBytes: number,
): AsyncGenerator<string | undefined> {
  const decoder = new TextDecoder();
  let pieces: Buffer[] = [];
  let size = 0;
  const add = (piece: Buffer): void => {
    size += piece.length;
    if (size <= maxBytes) pieces.push(piece);
  };
  const finish = (): string | undefined => {
    const line = size <= maxBytes ? decoder.decode(Buffer.concat(pieces)) : undefined;
    pieces = [];
    size = 0;
    return line;
  };

  for await (let chunk of input) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      add(chunk.subarray(0, end));
      chunk = chunk.subarray(end + 1);
      yield finish();
    }
    add(chunk);
  }
  if (size > 0) yield finish();
}
