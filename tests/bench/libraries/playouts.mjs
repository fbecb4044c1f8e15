// Prints how many random games of a variant the library plays in a second of CPU time.

import { start } from 'noughts';

const first = start(process.argv[2]);
const began = process.cpuUsage();
const spent = () => Object.values(process.cpuUsage(began)).reduce((user, system) => user + system) / 1e6;
let games = 0;
for (; spent() < 2; games++) {
  let position = first;
  while (!position.result) position = position.play(position.legal[Math.floor(Math.random() * position.legal.length)]);
}
console.log(Math.round(games / spent()));
