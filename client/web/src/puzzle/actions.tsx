// What can be done in a puzzle besides moving.

import { askFirst } from '../forms/question';
import { countsForItsDay, isRanked, isTodays, type PuzzleGame } from '../games/kinds';
import { playPuzzle } from '../games/start';
import { t } from '../language/messages';
import { requestAsUser } from '../net/session';
import { SaveButton } from '../play/leaving';
import type { Table } from '../play/table';
import { ShareButton } from '../share/button';
import { Button } from '../ui/button';
import type { IconName } from '../ui/icon';
import { ButtonLink, Link } from '../ui/link';

/** What it costs to end this attempt, where that is more than its moves. */
function stakesOf(game: PuzzleGame): string | null {
  if (isRanked(game))
    return isTodays(game)
      ? t('This is your one ranked try of today. The next will be for practice.')
      : t('This is your one ranked try of yesterday. The next will be for practice.');
  if (countsForItsDay(game) && !isTodays(game))
    return t('This try still counts for yesterday’s streak. The next will not.');
  return null;
}

interface Props {
  table: Table;
  game: PuzzleGame;
  over: boolean;
  busy: boolean;
  /** Runs what leads to another puzzle. */
  leaveBy(task: () => Promise<unknown>): void;
}

export function PuzzleActions({ table, game, over, busy, leaveBy }: Props) {
  const { id: game_id, puzzle, result, moves, rematch_id } = game;
  const playing = table.you.value.length > 0;
  const hint = table.hint.value;

  const button = (label: string, icon: IconName, press: () => unknown, look = '', idle = busy) => (
    <Button key={label} look={look} busy={idle} onClick={() => idle || press()} icon={icon}>
      {label}
    </Button>
  );

  const tryAgain = () => requestAsUser('game.rematch', { game_id });

  async function startAgain(): Promise<void> {
    const ranked = isRanked(game);
    const text = stakesOf(game) ?? t('Your moves so far will be lost.');
    if (!(await askFirst({ title: t('Start again?'), text, yes: t('Start again'), no: t('Keep playing') }))) return;
    leaveBy(async () => {
      await requestAsUser(ranked ? 'game.resign' : 'game.discard', { game_id });
      await tryAgain();
    });
  }

  async function giveUp(): Promise<void> {
    const text = stakesOf(game) ?? t('You can try this puzzle again afterwards.');
    if (await askFirst({ title: t('Give up?'), text, yes: t('Give up'), no: t('Keep playing') }))
      table.act('game.resign');
  }

  if (!over && playing) {
    const hopeless = hint && hint !== 'asked' && hint.wins_in === undefined;
    const ended = busy || Boolean(result);
    return (
      <>
        {!isTodays(game) &&
          !countsForItsDay(game) &&
          button(t('Hint'), 'bulb', () => table.askForHint(), 'dimmable', ended || !table.mover)}
        {button(t('Start again'), 'again', startAgain, hopeless ? 'primary' : 'dimmable', ended || moves.length === 0)}
        {button(t('Give up'), 'flag', giveUp, 'dimmable', ended)}
        <SaveButton key="save" game={game} />
        <ShareButton key="share" game={game} />
      </>
    );
  }

  const solved = result?.reason === 'reached';
  const next = () => leaveBy(() => playPuzzle({ difficulty: puzzle.difficulty }));
  const onward = button(t('Next puzzle'), 'forward', next, solved ? 'primary' : '');
  const again = rematch_id ? (
    <Link key="again" to={`game/${rematch_id}`} class={playing && solved ? 'button' : 'button primary'}>
      {playing ? t('Next try') : t('Watch next try')}
    </Link>
  ) : (
    playing && button(t('Try again'), 'again', () => leaveBy(tryAgain), solved ? '' : 'primary')
  );
  const own = (
    <ButtonLink key="own" to={puzzle.seed === null ? 'puzzle' : `puzzle?seed=${puzzle.seed}`}>
      {t('Try it yourself')}
    </ButtonLink>
  );
  return (
    <>
      {playing && solved ? [onward, again] : [again, playing ? onward : own]}
      {over && result?.reason !== 'aborted' && moves.length > 0 && (
        <ButtonLink to={`review/${game_id}`} icon="play">
          {t('Replay')}
        </ButtonLink>
      )}
      <ShareButton key="share" game={game} />
    </>
  );
}
