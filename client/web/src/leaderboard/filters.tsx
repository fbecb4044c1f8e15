import { useLayoutEffect, useState } from 'preact/hooks';
import { go } from '../browser/address';
import { Choices } from '../forms/choices';
import { Menu } from '../forms/inputs';
import { ratedVariants, variantName } from '../games/variants';
import { t } from '../language/messages';
import { user } from '../net/session';
import { Icon } from '../ui/icon';
import { PrimaryLink } from '../ui/link';
import { type Board, boardPath, type Spot } from './view';

export function Filters({ board, spot }: { board: Board; spot: Spot }) {
  // A name is worth looking for on the next board too, but a cursor belongs to one.
  const change = (part: Partial<Board>) => go(boardPath({ ...board, ...part }, spot.cursor ? {} : spot));
  const variants = new Set(board.variant ? [...ratedVariants(), board.variant] : ratedVariants());
  const games = [...variants].map((variant) => [variant, variantName(variant)] as const);
  const points = board.board === 'points';
  return (
    <>
      <Choices
        legend={t('Ranked by')}
        chosen={board.board}
        options={{ points: t('Points'), rating: t('Rating'), daily: t('Puzzle') }}
        onChoose={(chosen) => change({ board: chosen })}
      />
      <div class="menus">
        {board.board !== 'daily' && (
          <Menu
            legend={t('Game')}
            chosen={board.variant ?? ''}
            options={points ? [['', t('All games')], ...games] : games}
            onChoose={(variant) => change({ variant: variant || null })}
          />
        )}
        {points && (
          <Menu
            legend={t('When')}
            chosen={board.period}
            options={{ all: t('All time'), month: t('Month'), week: t('Week') }}
            onChoose={(period) => change({ period })}
          />
        )}
        {board.board === 'daily' && (
          <Menu
            legend={t('When')}
            chosen={board.yesterday ? 'yesterday' : 'today'}
            options={{ today: t('Today'), yesterday: t('Yesterday') }}
            onChoose={(day) => change({ yesterday: day === 'yesterday' })}
          />
        )}
        <Menu
          legend={t('Who')}
          chosen={board.kind}
          options={{ person: t('People'), friends: t('Friends'), bot: t('Bots') }}
          onChoose={(kind) => change({ kind })}
        />
      </div>
    </>
  );
}

/** The ways to find someone on a board: by name, or oneself. */
export function Finder({ board, spot: { search = '' } }: { board: Board; spot: Spot }) {
  const [typed, setTyped] = useState(search);
  useLayoutEffect(() => setTyped(search), [search]);
  const me = user.value;

  function submit(event: Event): void {
    event.preventDefault();
    go(boardPath(board, { search: typed.trim() }));
  }

  return (
    <form class="field-row finder" onSubmit={submit}>
      <input
        type="search"
        aria-label={t('Find a name')}
        placeholder={t('Find a name')}
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button" aria-label={t('Search')}>
        <Icon name="search" />
      </button>
      {me?.kind === board.kind && (
        <PrimaryLink to={boardPath(board, { around: me.name })}>{t('Around me')}</PrimaryLink>
      )}
    </form>
  );
}
