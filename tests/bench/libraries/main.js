// Random games a second through each library, as a server hands it out. scripts/bench libraries runs this.

import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIBRARIES } from '../../support/libraries.js';
import { Server } from '../../support/server.js';

const LEAST_FOR_SUPER = 2000;

const server = new Server();
await server.start();
const installed = await Promise.all(
  Object.entries(LIBRARIES).map(async ([name, install]) => ({ name, ...(await install(server.url)) })),
).finally(() => server.kill());

const rates = {};
for (const { name, folder, runner, extension } of installed) {
  const script = join(folder, `playouts.${extension}`);
  copyFileSync(new URL(`playouts.${extension}`, import.meta.url), script);
  const rateOf = (variant) => [variant, Number(execFileSync(runner, [script, variant]))];
  rates[name] = Object.fromEntries(['super', 'drop', 'gomoku'].map(rateOf));
}
console.table(rates);
if (Object.values(rates).some((rate) => rate.super < LEAST_FOR_SUPER)) {
  console.error(`A library plays fewer than ${LEAST_FOR_SUPER} games of super a second.`);
  process.exitCode = 1;
}
