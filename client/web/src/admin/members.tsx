import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Member } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import type { Fields } from '../net/connection';
import { useReply } from '../net/reply';
import { PlayerName } from '../profile/player';
import { day } from '../ui/format';
import { Icon } from '../ui/icon';
import { Section } from '../ui/page';
import { Pager, Rows, usePageTurn } from '../ui/pager';
import { MemberDialog } from './member-dialog';
import { OwnMark, RoleTag } from './member-parts';

const PAGE_SIZE = 20;

type View = Omit<Fields<'admin.players'>, 'limit'>;
export type Only = NonNullable<View['only']>;

interface MembersProps {
  title: string;
  view: View;
  /** The address of the page at a cursor, or of the first. */
  pathOf(cursor: string | null): string;
  whenEmpty: string;
  /** What stands above the list. */
  children?: ComponentChildren;
}

/** A page of accounts, each of which opens to what an admin can do with it. */
export function Members({ title, view, pathOf, whenEmpty, children }: MembersProps) {
  const [opened, setOpened] = useState<Member | null>(null);
  const [deleted, setDeleted] = useState<string | null>(null);
  const answer = useReply('admin.players', { ...view, limit: PAGE_SIZE });
  const { asked, reply, busy, reread } = answer;
  const section = usePageTurn(asked.cursor);

  function show(member: Member | null): void {
    setOpened(member);
    setDeleted(null);
  }

  function changed(member: Member | null): void {
    show(member);
    reread();
    if (!member) setDeleted(opened?.name ?? null);
  }

  return (
    <Section title={title} focusRef={section} busy={busy}>
      {children}
      {deleted && (
        <p class="aside" role="alert">
          {rich('{name} is deleted.', { name: deleted })}
        </p>
      )}
      <Rows answer={answer} whenEmpty={whenEmpty} look="admin-rows">
        {reply?.players.map((member) => (
          <li key={member.name}>
            <button type="button" class="row member" aria-haspopup="dialog" onClick={() => show(member)}>
              <span class="row-text">
                <b>
                  <PlayerName player={{ name: member.name, kind: member.kind }} />
                </b>{' '}
                <RoleTag member={member} />
                {member.nickname && <small>{rich('Nickname: {name}', { name: member.nickname })}</small>}
                <small>
                  {t('{count, plural, one {# game} other {# games}}', { count: member.stats.games })} ·{' '}
                  {member.online ? t('here now') : t('last here {date}', { date: day(member.used_at) })}
                </small>
              </span>
              {view.only === 'rated' ? (
                <b class="stars-given">
                  {rich('{stars} {icon}<spoken>out of 5 stars</spoken>', {
                    stars: member.stars ?? 0,
                    icon: <Icon name="star" filled />,
                    spoken: (inside) => <span class="sr-only">{inside}</span>,
                  })}
                </b>
              ) : (
                <OwnMark member={member} />
              )}
              <Icon name="forward" />
            </button>
          </li>
        ))}
      </Rows>
      <Pager
        back={[t('First page'), asked.cursor ? pathOf(null) : null]}
        onward={[t('Next'), reply?.next ? pathOf(reply.next) : null]}
      />
      {opened && <MemberDialog member={opened} onChange={changed} onClose={() => show(null)} />}
    </Section>
  );
}
