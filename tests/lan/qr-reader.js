// Reads QR codes with zbar.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '../support/server.js';

/** The text of the code in an image. */
export function readQrCode(image) {
  const file = join(scratchDir(), 'image');
  writeFileSync(file, image);
  const flags = ['--quiet', '--raw', '--nodbus', '-Sdisable', '-Sqrcode.enable'];
  return execFileSync('zbarimg', [...flags, file], { encoding: 'utf8' }).trimEnd();
}

const GREY_OF_COLOUR = { 16: 0, 231: 255 };

/** A picture of the block characters in `output`, on a terminal whose own background has this grey. */
export function photograph(output, background) {
  const [columns, scale] = [80, 4];
  const rows = output.split('\n').flatMap((line) => {
    let [ink, paper] = [255 - background, background];
    const halves = [[], []];
    for (const [token, codes] of line.matchAll(/\p{Cc}\[([\d;]*)m|./gu)) {
      if (codes === undefined) {
        halves[0].push('▀█'.includes(token) ? ink : paper);
        halves[1].push('▄█'.includes(token) ? ink : paper);
      } else {
        ink = GREY_OF_COLOUR[/38;5;(\d+)/.exec(codes)?.[1]] ?? 255 - background;
        paper = GREY_OF_COLOUR[/48;5;(\d+)/.exec(codes)?.[1]] ?? background;
      }
    }
    return halves;
  });
  const [width, height] = [columns * scale, rows.length * scale];
  const greyAt = (x, y) => rows[Math.floor(y / scale)][Math.floor(x / scale)] ?? background;
  const pixels = Uint8Array.from({ length: width * height }, (_, at) => greyAt(at % width, at / width));
  return Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), pixels]);
}
