import type { ComponentChildren } from 'preact';
import { withQuery } from '../browser/address';
import type { Act } from '../generated/protocol';
import { useReply } from '../net/reply';
import { BoldName } from '../profile/player';
import { counted, dayAndTime } from '../ui/format';
import { Link } from '../ui/link';
import { Section } from '../ui/page';
import { Rows, usePageTurn } from '../ui/pager';

const named = (name: string | null) => <BoldName name={name} />;

const span = (seconds: number) => (seconds % 60 ? counted(seconds, 'second') : counted(seconds / 60, 'minute'));

const SETTINGS: Record<string, string> = {
  'private=on': 'made the server private',
  'private=off': 'made the server public',
  'guests=on': 'let guests play',
  'guests=off': 'turned guests away',
  'registration=open': 'let anyone sign up',
  'registration=code': 'made signing up take an invitation code',
  'registration=closed': 'closed sign-ups',
  'invitation-code': 'changed the invitation code',
};

const describeSetting = (change: string) =>
  SETTINGS[change] ?? <>named the server {named(change.slice('name='.length))}</>;

/**
 * What the admin did, as the rest of a sentence that starts with their name.
 * Players are called by their present names.
 */
function describe({ kind, player, detail }: Act): ComponentChildren {
  const them = named(player);
  const descriptions: Record<Act['kind'], ComponentChildren> = {
    claim: 'became the first admin',
    promote: <>made {them} an admin</>,
    demote: <>demoted {them}</>,
    appoint: <>made {them} a teacher</>,
    dismiss: <>dismissed the teacher {them}</>,
    hand_over: <>gave a class that had no teacher to {them}</>,
    delete_class: 'deleted a class that had no teacher',
    rename: detail ? (
      <>
        renamed {named(detail)}, who is now {them}
      </>
    ) : (
      <>renamed {them}</>
    ),
    ban: <>banned {them}</>,
    unban: <>lifted the ban on {them}</>,
    delete: 'deleted an account',
    reset_password: <>reset the password of {them}</>,
    tournament: <>{detail}</>,
    clear_mark: <>cleared the mark of {them}</>,
    end_game: (
      <>
        ended <Link to={`game/${detail}`}>a game</Link>
      </>
    ),
    announce: detail ? `announced a restart in ${span(Number(detail))}` : 'called off the restart',
    configure: describeSetting(detail ?? ''),
    backup: 'asked for a backup to download',
    import: `imported ${counted(Number(detail), 'player')}`,
  };
  return descriptions[kind];
}

export function Log({ query }: { query: URLSearchParams }) {
  const answer = useReply('admin.log', { cursor: query.get('cursor') || null });
  const section = usePageTurn(answer.asked.cursor);
  return (
    <Section title="What admins have done" focusRef={section} busy={answer.busy}>
      <Rows answer={answer} whenEmpty="Nothing yet." pathOf={(cursor) => withQuery('admin/log', { cursor })}>
        {answer.reply?.acts.map((act, place) => (
          <li key={place} class="row log-entry">
            <p class="row-text">
              {act.by ? named(act.by) : 'A command on the server'} {describe(act)}.
            </p>
            <small>{dayAndTime(act.at)}</small>
          </li>
        ))}
      </Rows>
    </Section>
  );
}
