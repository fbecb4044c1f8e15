// Opens each of a player's tournament games by itself, and returns to the standings afterwards.

import { address, goUnasked, redirect } from '../../browser/address';
import { tournamentPath } from '../../games/codes';
import type { Game, OwnGame } from '../../generated/protocol';
import { listen } from '../../net/connection';
import { atSignIn } from '../../net/session';
import { timedOnlineTable } from '../../play/leaving';

/** Pages where input would be lost, or that a room is watching. There the top bar only shows an alert. */
const UNDISTURBED = /^(sign|recover|account|mark|admin|setup|tournaments\/new)|\/projector$/;

/** The game that was last opened, so that a reconnection does not reopen a game that the player has left. */
let lastGame = '';
/** The page that lies before that game in the history, if this tab went from there. */
let cameFrom = '';

/** Nobody is taken out of another game that is timed, online and `stillOn`. */
function openGame({ game }: OwnGame, stillOn: (shown: Game) => boolean): void {
  const { path } = address.peek();
  const to = `game/${game.id}`;
  if (!game.tournament || game.id === lastGame) return;
  const fromLastGame = path === `game/${lastGame}`;
  lastGame = game.id;
  const shown = timedOnlineTable?.game.peek();
  if (path === to || UNDISTURBED.test(path) || (shown && stillOn(shown))) return;
  if (fromLastGame) redirect(to);
  else {
    cameFrom = path;
    goUnasked(to);
  }
}

export function startAutoOpening(): void {
  listen((event) => event.type === 'game.started' && openGame(event, ({ result }) => !result));
  // A game may have begun while the connection was lost or the page was closed.
  atSignIn.subscribe((account) => {
    const games = account?.games ?? [];
    const own = games.find(({ game }) => game.tournament);
    if (own) openGame(own, ({ id }) => games.some(({ game }) => game.id === id));
  });
  address.subscribe(({ path }) => {
    if (path !== `game/${lastGame}`) cameFrom = '';
  });
}

/** Adds no history entry, so that Back does not step through every game. */
export function returnToStandings(code: string): void {
  const to = tournamentPath({ code });
  if (cameFrom === to) history.back();
  else redirect(to);
  cameFrom = '';
}
