import { useEffect, useState } from 'preact/hooks';
import { redirect, withQuery } from '../browser/address';
import { Field } from '../forms/form';
import { Menu } from '../forms/inputs';
import { ButtonLink } from '../ui/link';
import { useTimeout } from '../ui/timers';
import { AddPlayers } from './add-players/add-players';
import { Members, type Only } from './members';

const SEARCH_AFTER_MS = 250;

const FILTERS: [Only | '', string][] = [
  ['', 'Everyone'],
  ['people', 'People'],
  ['guests', 'Guests'],
  ['bots', 'Bots'],
  ['admins', 'Admins'],
  ['banned', 'Banned'],
  ['marked', 'With a drawn mark'],
  ['teachers', 'Teachers'],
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
      title="Players"
      view={{ search, only, cursor: query.get('cursor') }}
      pathOf={(cursor) => pathWith({ cursor })}
      whenEmpty="Nobody fits. Try fewer letters, or show everyone."
    >
      <ButtonLink to="admin/players?add" icon="person">
        Add players
      </ButtonLink>
      <div class="admin-filters">
        <Field
          name="search"
          label="Find a player"
          placeholder="Name or nickname"
          required={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Menu
          legend="Show"
          options={FILTERS}
          chosen={only ?? ''}
          onChoose={(choice) => redirect(pathWith({ only: choice }))}
        />
      </div>
    </Members>
  );
}
