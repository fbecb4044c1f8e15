// Who asks, and the usual patterns of what each may expect.

/**
 * stranger   has not signed in
 * banned     is the connection that was open when its player was banned
 * returning  is a new connection on which that player has tried their token and password
 * guest, other  have nothing to do with the owner
 * bot        belongs to the owner
 * rival      is the owner's opponent, and plays in the owner's tournaments
 * owner      has the games, challenges, bots and tournaments at which requests are aimed
 *
 * Over HTTP each shows its token, and the banned player their old one.
 */
export const ROLES = ['stranger', 'banned', 'returning', 'guest', 'other', 'bot', 'rival', 'admin', 'owner'];
export const SIGNED_OUT = ROLES.slice(0, 3);

/**
 * A rule gives `ok` or an error's code: by role, else by `out` for the three who are signed out, else by `rest`.
 * On a private server, its `private` part comes first.
 */
export function expected(rule, role, isPrivate) {
  const by = (part) => part?.[role] ?? (SIGNED_OUT.includes(role) ? part?.out : undefined) ?? part?.rest;
  return (isPrivate ? by(rule.private) : undefined) ?? by(rule);
}

export const all = (rest) => ({ rest });
export const signedIn = (rest, exceptions) => ({ out: 'not_signed_in', rest, ...exceptions });
export const browsing = (rest, exceptions) => ({
  rest,
  ...exceptions,
  private: { out: 'not_signed_in', guest: 'forbidden' },
});

export const ANYONE = all('ok');
export const SIGNED_IN = signedIn('ok');
export const PEOPLE = signedIn('ok', { guest: 'forbidden', bot: 'forbidden' });
export const ADMIN = signedIn('forbidden', { admin: 'ok' });
export const PLAYERS = signedIn('not_a_player', { owner: 'ok', rival: 'ok' });
export const HOST = signedIn('not_a_player', { owner: 'ok' });

/** Anyone on an open server, and those with an account on a private one. */
export const PUBLIC = browsing('ok');

/** An attempt at today's puzzle. */
export const HIDDEN = browsing('forbidden', { owner: 'ok' });
