import { useState } from 'preact/hooks';
import { smallBoardOf, smallBoardsName } from '../board/cells';
import { Thumbnail } from '../board/thumbnail';
import { Problem, useAttempt } from '../forms/attempt';
import { Field, Form } from '../forms/form';
import { askFirst } from '../forms/question';
import { isRanked } from '../games/kinds';
import { isAtOneDevice } from '../games/players';
import { letter } from '../games/sides';
import { termsOf, whereKept } from '../games/terms';
import { findVariant } from '../games/variants';
import type { OwnGame } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { requestAsUser } from '../net/session';
import { calledBy } from '../profile/player';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { dayAndTime } from '../ui/format';
import { Link } from '../ui/link';
import { GamePlayers } from './unfinished';

export const COLUMNS = [
  t('Name'),
  tIn('one that is played', 'Game'),
  tIn('whose turn it is', 'Turn'),
  tIn('where the next move goes', 'Play in'),
  t('Last move'),
] as const;

function howToEnd(game: OwnGame['game']) {
  const { online, can_abort, puzzle } = game;
  if (isRanked(game))
    return {
      type: 'game.resign',
      title: t('Give up this puzzle?'),
      yes: t('Give up'),
      text: t('It is your one ranked try at this daily puzzle.'),
    } as const;
  if (!online)
    return {
      type: 'game.discard',
      title: puzzle ? t('Delete this puzzle?') : t('Delete this game?'),
      yes: t('Delete'),
      text: t('It will be gone for good, and counts for nobody.'),
    } as const;
  if (can_abort)
    return {
      type: 'game.abort',
      title: t('Abort this game?'),
      yes: t('Abort'),
      text: t('It has hardly begun, so it counts for nobody.'),
    } as const;
  return {
    type: 'game.resign',
    title: t('Resign this game?'),
    yes: t('Resign'),
    text: t('An online game cannot be deleted, only resigned. You will lose it.'),
  } as const;
}

export function SavedRow({ own, onRename }: { own: OwnGame; onRename(): void }) {
  const { game, you, name, host } = own;
  const { turn, boards, legal } = game.position;
  const [renaming, setRenaming] = useState(false);
  const { attempt, busy, problem } = useAttempt();
  const title = name ? <bdi>{name}</bdi> : <GamePlayers {...own} />;
  const yours = turn && !isAtOneDevice(game) && you.includes(turn);
  const place = findVariant(game.variant)?.board.gravity ? t('any open column') : t('any empty cell');
  const anywhere = game.puzzle ? t('any open square') : place;
  const ending = howToEnd(game);

  async function rename(field: (name: string) => string): Promise<void> {
    await requestAsUser('game.name', { game_id: game.id, name: field('name').trim() || null });
    setRenaming(false);
    onRename();
  }

  async function end(): Promise<void> {
    const { type, ...question } = ending;
    if (await askFirst({ ...question, no: t('Keep it') })) await requestAsUser(type, { game_id: game.id });
  }

  return (
    <tr>
      <th scope="row">
        <Link to={`game/${game.id}`}>
          <Thumbnail game={game} />
          <span>
            {title}{' '}
            {name && (
              <small>
                <GamePlayers {...own} />
              </small>
            )}
          </span>
        </Link>
      </th>
      <td data-label={COLUMNS[1]}>{termsOf(game) + whereKept(game)}</td>
      <td data-label={COLUMNS[2]}>
        {yours ? <b>{t('You')}</b> : turn && <bdi>{calledBy(game.players[turn] ?? game.players.x)}</bdi>}{' '}
        {turn && !game.puzzle && `(${letter(turn)})`}
      </td>
      <td data-label={COLUMNS[3]}>{boards ? smallBoardsName(legal.map(smallBoardOf)) : anywhere}</td>
      <td data-label={COLUMNS[4]}>
        <time dateTime={game.moved_at}>{dayAndTime(game.moved_at)}</time>
      </td>
      <td>
        {host && (
          <p class="quiet other-device">
            {rich('Finish it on the device where {name} is signed in.', { name: host.name })}
          </p>
        )}
        <div class="actions light-buttons">
          <Link to={`game/${game.id}`} class={host ? 'button' : 'button primary'}>
            {host ? tIn('verb', 'Watch') : tIn('verb', 'Play')}
          </Link>
          <Button aria-haspopup="dialog" onClick={() => setRenaming(true)}>
            {t('Rename')}
          </Button>
          <Button look="danger" busy={busy} onClick={() => attempt(end)}>
            {ending.yes}
          </Button>
        </div>
        <Problem text={problem} />
        {renaming && (
          <Dialog title={t('Rename this game')} onClose={() => setRenaming(false)}>
            <Form submit={t('Save the name')} onSubmit={rename}>
              <Field
                name="name"
                label={t('New name')}
                hint={t('Only you see it.')}
                defaultValue={name}
                autocapitalize="sentences"
                required={false}
              />
            </Form>
          </Dialog>
        )}
      </td>
    </tr>
  );
}
