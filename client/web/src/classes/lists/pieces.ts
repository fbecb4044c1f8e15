// Cutting what is too large for one request into pieces.

/** Leaves room for a request's other fields, within its 16 KiB. */
const MOST_BYTES = 15_000;

const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

export type Chunk<T> = [T, ...T[]];

/** In order, each with at most `most` items. */
export function chunksOf<T>(items: T[], most: number): Chunk<T>[] {
  const chunks: Chunk<T>[] = [];
  for (let start = 0; start < items.length; ) {
    let chunk = items.slice(start, start + most);
    while (chunk.length > 1 && bytesOf(chunk) > MOST_BYTES) chunk = chunk.slice(0, chunk.length * 0.75);
    chunks.push(chunk as Chunk<T>);
    start += chunk.length;
  }
  return chunks;
}

/** No character is cut in two. */
export function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < text.length; ) {
    let piece = text.slice(start, start + MOST_BYTES * 0.9);
    while (bytesOf(piece) > MOST_BYTES) piece = piece.slice(0, piece.length * 0.75);
    if (piece.length > 1) piece = piece.replace(/[\ud800-\udbff]$/, '');
    pieces.push(piece);
    start += piece.length;
  }
  return pieces;
}
