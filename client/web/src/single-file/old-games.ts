// The single file's games never leave for a server, so old ones make room for new ones.

import { computed, effect, untracked } from '@preact/signals';
import type { DeviceGame } from '../device/records';
import { deleting, deviceGames, inTurn, save } from '../device/store';

const FINISHED_KEPT = 1000;

/** The player's place on each ladder is read from their wins, so the highest win stays. */
const oldGames = computed(() => {
  const finished = deviceGames().filter(({ facts }) => facts.result);
  const highestWins = new Map<string, DeviceGame>();
  for (const game of finished) {
    const highest = highestWins.get(game.facts.variant)?.device.stepBeaten ?? 0;
    if ((game.device.stepBeaten ?? 0) > highest) highestWins.set(game.facts.variant, game);
  }
  return finished
    .sort((one, another) => Date.parse(another.facts.moved_at) - Date.parse(one.facts.moved_at))
    .slice(FINISHED_KEPT)
    .filter((game) => game !== highestWins.get(game.facts.variant));
});

export function startDroppingOldGames(): void {
  effect(() => {
    if (oldGames.value.length > 0) untracked(() => inTurn(() => save(...oldGames.value.map(deleting))));
  });
}
