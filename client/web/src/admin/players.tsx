import { useEffect, useState } from 'preact/hooks';
import { redirect, withQuery } from '../browser/address';
import { Field } from '../forms/form';
import { Menu } from '../forms/inputs';
import { t, tIn } from '../language/messages';
import { ButtonLink } from '../ui/link';
import { useTimeout } from '../ui/timers';
import { AddPlayers } from './add-players/add-players';
import { Members, type Only } from './members';

const SEARCH_AFTER_MS = 250;

const FILTERS: [Only | '', string][] = [
  ['', t('Everyone')],
  ['people', t('People')],
  ['guests', t('Guests')],
  ['bots', t('Bots')],
  ['admins', t('Admins')],
  ['banned', tIn('which players to list', 'Banned')],
  ['marked', t('With a drawn mark')],
  ['teachers', t('Teachers')],
];

export function Players({ query }: { query: URLSearchParams }) {
  return query.has('add') ? <AddPlayers /> : <FoundPlayers query={query} />;
}

function FoundPlayers({ query }: { query: URLSearchParams }) {
  const search = query.get('search') ?? '';
  const only = FILTERS.find(([value]) => value === query.get('only'))?.[0] || null;
  const [typed, setTyped] = useState(search);
  const pathWith = (change: Record<string, string | null>) => withQuery('admin/players', { search, only, ...change });

  // Back, or a link, may change the search too.
  useEffect(() => setTyped((text) => (text.trim() === search ? text : search)), [search]);
  const find = () => redirect(pathWith({ search: typed.trim() }));
  useTimeout(typed.trim() === search ? null : SEARCH_AFTER_MS, find, [typed, only]);

  return (
    <Members
      title={t('Players')}
      view={{ search, only, cursor: query.get('cursor') }}
      pathOf={(cursor) => pathWith({ cursor })}
      whenEmpty={t('Nobody fits. Try fewer letters, or show everyone.')}
    >
      <ButtonLink to="admin/players?add" icon="person">
        {t('Add players')}
      </ButtonLink>
      <div class="admin-filters">
        <Field
          name="search"
          label={t('Find a player')}
          placeholder={t('Name or nickname')}
          required={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Menu
          legend={tIn('label of a filter', 'Show')}
          options={FILTERS}
          chosen={only ?? ''}
          onChoose={(choice) => redirect(pathWith({ only: choice }))}
        />
      </div>
    </Members>
  );
}
