import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Member } from '../generated/protocol';
import type { Fields } from '../net/connection';
import { useReply } from '../net/reply';
import { PlayerName } from '../profile/player';
import { counted, day } from '../ui/format';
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
          <bdi>{deleted}</bdi> is deleted.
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
                {member.nickname && (
                  <small>
                    Nickname: <bdi>{member.nickname}</bdi>
                  </small>
                )}
                <small>
                  {counted(member.stats.games, 'game')} ·{' '}
                  {member.online ? 'here now' : `last here ${day(member.used_at)}`}
                </small>
              </span>
              {view.only === 'rated' ? (
                <b class="stars-given">
                  {member.stars} <Icon name="star" filled />
                  <span class="sr-only">out of 5 stars</span>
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
        back={['First page', asked.cursor ? pathOf(null) : null]}
        onward={['Next', reply?.next ? pathOf(reply.next) : null]}
      />
      {opened && <MemberDialog member={opened} onChange={changed} onClose={() => show(null)} />}
    </Section>
  );
}
