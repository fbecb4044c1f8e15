// A disk whose syncs a test can hold up.

import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { program, scratchDir } from './server.js';

export class SlowDisk {
  #flag = join(scratchDir(), 'stalled');

  /** The environment for a server on this disk. */
  env = { LD_PRELOAD: program('slow-disk.so'), SLOW_DISK_WHILE: this.#flag };

  stall() {
    writeFileSync(this.#flag, '');
  }

  goOn() {
    rmSync(this.#flag);
  }
}
