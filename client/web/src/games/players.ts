// Who sits at a game, and what follows from that.

import type { Game, OwnGame, PastPlayer, Side } from '../generated/protocol';
import { other, SIDES } from './sides';

export const computerSide = ({ players }: Game): Side | undefined =>
  SIDES.find((side) => players[side]?.kind === 'computer');

/** The step of a ladder that a game is played on, from 1; else 0. */
export const ladderStepOf = ({ players: { x, o } }: Game): number =>
  Number(/^ladder-(\d+)$/.exec(x.level ?? o?.level ?? '')?.[1] ?? 0);

/** Whether both sides are moved from one device, so that neither of them is "you". */
export const isAtOneDevice = (game: Game): boolean => !game.online && !game.puzzle && !computerSide(game);

/** The accounts with a password, besides the user's, that are moved for from this device in an unfinished game. */
export const seatedAccounts = ({ game, you }: Pick<OwnGame, 'game' | 'you'>, userName?: string): string[] =>
  you.flatMap((side) => {
    const player = game.players[side];
    const isOther = player?.kind === 'person' && !player.deleted && player.name !== userName;
    return isOther && !game.online && !game.result ? [player.name] : [];
  });

/** Whom the user plays against. A puzzle has nobody. */
export const opponentIn = ({ game, you }: OwnGame) => game.players[other(you[0] ?? 'x')];

/** Equal for two spellings of one name. */
export const comparable = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();

export const isHouseBotName = (name: string): boolean => /^house bot /i.test(name.trim());

/** The computer and the house bots: they refuse every draw, and accept every rematch. */
export const isHouse = ({ kind, name }: PastPlayer): boolean =>
  kind === 'computer' || (kind === 'bot' && isHouseBotName(name));

/**
 * A practice game starts in the middle, where a player looks for Resign.
 * An abort would also keep it out of Replays.
 */
export const offersAbort = ({ can_abort, start_ply, online, puzzle }: Game): boolean =>
  can_abort && !puzzle && (online || start_ply === 0);
