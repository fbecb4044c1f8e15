// Zip and tar files that hold no date or owner, so that every build gives the same bytes.

import { gzipSync } from 'node:zlib';

/** @typedef {Record<string, Uint8Array | string>} Files By path. */

/**
 * Little-endian numbers, each given with its size in bytes.
 * @param {...[size: number, value: number]} fields
 */
function numbers(...fields) {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/** @param {Files} files */
export function zip(files) {
  const [VERSION, DEFLATE, FIRST_DAY_OF_1980] = [20, 8, 0x21];
  const [entries, directory] = [[], []];
  let offset = 0;
  for (const [path, contents] of Object.entries(files)) {
    // A gzip file is a header of ten bytes, the deflated data, its CRC and its size.
    const gzip = gzipSync(contents, { level: 9 });
    const [deflated, crc, size] = [gzip.subarray(10, -8), gzip.subarray(-8, -4), gzip.subarray(-4)];
    const name = Buffer.from(path);
    const method = numbers([2, VERSION], [2, 0], [2, DEFLATE], [2, 0], [2, FIRST_DAY_OF_1980]);
    const header = [method, crc, numbers([4, deflated.length]), size, numbers([2, name.length], [2, 0])];
    entries.push(Buffer.concat([Buffer.from('PK\x03\x04'), ...header, name, deflated]));
    directory.push(Buffer.from('PK\x01\x02'), numbers([2, VERSION]), ...header, Buffer.alloc(10));
    directory.push(numbers([4, offset]), name);
    offset += entries.at(-1).length;
  }
  const list = Buffer.concat(directory);
  const end = numbers([4, 0], [2, entries.length], [2, entries.length], [4, list.length], [4, offset], [2, 0]);
  return Buffer.concat([...entries, list, Buffer.from('PK\x05\x06'), end]);
}

/** @param {Files} files */
export function tarGz(files) {
  const BLOCK = 512;
  /** @type {(value: number, digits: number) => string} */
  const octal = (value, digits) => `${value.toString(8).padStart(digits, '0')}\0`;
  const blocks = Object.entries(files).flatMap(([path, contents]) => {
    const bytes = Buffer.from(contents);
    const header = Buffer.alloc(BLOCK);
    header.write(path);
    // The mode, owner, group, size and date, room for the checksum, and the kind.
    header.write(`${octal(0o644, 7)}${octal(0, 7).repeat(2)}${octal(bytes.length, 11)}${octal(0, 11)}        0`, 100);
    header.write('ustar\x0000', 257);
    const checksum = header.reduce((sum, byte) => sum + byte);
    header.write(octal(checksum, 6), 148);
    return [header, bytes, Buffer.alloc(-bytes.length & (BLOCK - 1))];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK)]), { level: 9 });
}
