// Takes a tournament's player into each of their games, and back to the standings.

import { address, goUnasked, redirect } from '../browser/address';
import type { Game, OwnGame } from '../generated/protocol';
import { listen } from '../net/connection';
import { atSignIn } from '../net/session';
import { pressingTable } from '../play/leaving';
import { tournamentPath } from './paths';

/** Where something would be lost, or a whole room is looking. There the top bar only calls. */
const UNDISTURBED = /^(sign|recover|account|mark|admin|setup|tournaments\/new)|\/projector$/;

/** So that one who has left a game is not dragged back by a new connection. */
let lastGame = '';
/** The page that lies before that game in the history, if this tab went from there. */
let cameFrom = '';

/** Nobody is taken out of another game that is timed, online and `stillOn`. */
function carryInto({ game }: OwnGame, stillOn: (shown: Game) => boolean): void {
  const { path } = address.peek();
  const to = `game/${game.id}`;
  if (!game.tournament || game.id === lastGame) return;
  const fromLastGame = path === `game/${lastGame}`;
  lastGame = game.id;
  const shown = pressingTable?.game.peek();
  if (path === to || UNDISTURBED.test(path) || (shown && stillOn(shown))) return;
  if (fromLastGame) redirect(to);
  else {
    cameFrom = path;
    goUnasked(to);
  }
}

export function startCarrying(): void {
  listen((event) => event.type === 'game.started' && carryInto(event, ({ result }) => !result));
  // A game may have begun while the link was lost or the page was closed.
  atSignIn.subscribe((account) => {
    const games = account?.games ?? [];
    const own = games.find(({ game }) => game.tournament);
    if (own) carryInto(own, ({ id }) => games.some(({ game }) => game.id === id));
  });
  address.subscribe(({ path }) => {
    if (path !== `game/${lastGame}`) cameFrom = '';
  });
}

/** Leaves no trail of games and standings for Back to wade through. */
export function carryBack(code: string): void {
  const to = tournamentPath({ code });
  if (cameFrom === to) history.back();
  else redirect(to);
  cameFrom = '';
}
