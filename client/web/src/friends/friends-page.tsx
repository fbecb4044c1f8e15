import { useState } from 'preact/hooks';
import { withQuery } from '../browser/address';
import { TaskButton } from '../forms/attempt';
import { ShortForm } from '../forms/inputs';
import { comparable } from '../games/players';
import { termsOf } from '../games/terms';
import type { FriendList } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { away } from '../net/away';
import { Refusal, refusalOf } from '../net/refusal';
import { ensureUser, user } from '../net/session';
import { signInPath } from '../net/sign-in-redirect';
import { BoldName } from '../profile/player';
import { mayBrowse } from '../sign-in/access';
import { Copyable } from '../ui/copyable';
import { ButtonLink, Link, MoreLink } from '../ui/link';
import { Loading, MessagePage, OutOfReach, type PageProps, Section, useTitle } from '../ui/page';
import { QrCode, useSharedSite } from '../ui/qr-code';
import { addFriend } from './add-button';
import { Challengers } from './challengers';
import { placeIn, useFriends } from './list';
import { byUrgency, FriendRow, ReceivedRow, SentRow, usualTerms } from './rows';

/** The query's `add` names the player whose link was opened. */
export default function FriendsPage({ query }: PageProps) {
  const { list, refusal } = useFriends();
  if (away.value) return <OutOfReach />;
  if (refusal) return <MessagePage title={t('Your friends cannot be shown')}>{refusal.message}</MessagePage>;
  return list ? <Friends list={list} linked={query.get('add')} /> : <Loading text={t('Loading your friends…')} />;
}

function Friends({ list, linked }: { list: FriendList; linked: string | null }) {
  const { friends, received, sent } = list;
  const isOffered = linked && !placeIn(list, linked) && comparable(linked) !== comparable(user.value?.name ?? '');
  useTitle(t('Friends'));
  return (
    <div class="broad halves cards">
      <div class="stack">
        <h1 class="sr-only">{t('Friends')}</h1>
        {isOffered && <FromLink name={linked} />}
        {received.length > 0 && (
          <Section title={t('Requests for you')}>
            <ul class="rows">
              {received.map(({ name }) => (
                <ReceivedRow key={name} name={name} />
              ))}
            </ul>
          </Section>
        )}
        {sent.length > 0 && friends.length === 0 && <Sent sent={sent} />}
        <MyFriends friends={friends} />
        {sent.length > 0 && friends.length > 0 && <Sent sent={sent} />}
      </div>
      <div class="stack">
        <Adding />
        <Section title={t('Challenges')}>
          <Challengers />
        </Section>
      </div>
    </div>
  );
}

/** Opening a link asks nobody: it takes this tap, and then the other's. */
function FromLink({ name }: { name: string }) {
  const ask = () =>
    addFriend(name).catch((caught: unknown) => {
      if (refusalOf(caught).code !== 'not_found') throw caught;
      throw new Refusal('not_found', t('Nobody has that name now. Ask your friend for their new link.'));
    });
  return (
    <Section title={t('Be friends?')}>
      <p>{rich('Once {name} accepts, you both see when the other is online.', { name: <BoldName name={name} /> })}</p>
      <TaskButton look="primary" icon="person" task={ask}>
        {t('Send a request')}
      </TaskButton>
      {user.value?.kind !== 'person' && <MoreLink to={signInPath()}>{t('I have an account')}</MoreLink>}
    </Section>
  );
}

function MyFriends({ friends }: Pick<FriendList, 'friends'>) {
  if (friends.length === 0) {
    return (
      <Section title={t('My friends')}>
        <p class="quiet">{t('Nobody yet. Two players are friends once one has asked and the other has accepted.')}</p>
      </Section>
    );
  }
  return (
    <Section
      title={t('My friends')}
      aside={<small>{t('{count} online', { count: friends.filter(({ online }) => online).length })}</small>}
    >
      <ul class="rows">
        {byUrgency(friends).map((friend) => (
          <FriendRow key={friend.name} friend={friend} />
        ))}
      </ul>
      <small>
        {rich('Your challenge: {terms}. <a>Change it</a>', {
          terms: termsOf(usualTerms()),
          a: (inside) => <Link to="new?friend">{inside}</Link>,
        })}
      </small>
      {mayBrowse() && (
        <ButtonLink to="leaderboard?kind=friends" icon="trophy">
          {t('Leaderboard of friends')}
        </ButtonLink>
      )}
    </Section>
  );
}

function Sent({ sent }: Pick<FriendList, 'sent'>) {
  return (
    <Section title={t('You have asked')}>
      <ul class="rows">
        {sent.map(({ name }) => (
          <SentRow key={name} name={name} />
        ))}
      </ul>
    </Section>
  );
}

function Adding() {
  const site = useSharedSite();
  const [asked, setAsked] = useState(0);
  const link = site && user.value && site + withQuery('friends', { add: user.value.name });

  async function ask(name: string): Promise<void> {
    await addFriend(name);
    setAsked(asked + 1);
  }

  return (
    <Section title={t('Add a friend')}>
      <ShortForm key={asked} label={t('Their name')} submit={tIn('verb: ask to be friends', 'Ask')} onSubmit={ask} />
      <p class="quiet" role="status">
        {asked > 0 ? t('Done. You can ask someone else, or send your link.') : t('Or send them your link.')}
      </p>
      {link && <Copyable label={t('Your link')} text={link} />}
      {link && <QrCode url={link}>{t('A friend can scan this to ask you.')}</QrCode>}
      {!user.value && <TaskButton task={() => ensureUser()}>{t('Get my link')}</TaskButton>}
    </Section>
  );
}
