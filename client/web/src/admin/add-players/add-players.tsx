import { ListForm } from '../../classes/lists/list-form';
import { Progress } from '../../classes/lists/progress';
import { askFirst } from '../../forms/question';
import { phrased, t, tIn } from '../../language/messages';
import { rich } from '../../language/rich';
import { Button } from '../../ui/button';
import { Link } from '../../ui/link';
import { Section } from '../../ui/page';
import { useSharedSite } from '../../ui/qr-code';
import { type Making, making, type NewPlayer, startMaking } from './making';

/** Makes ordinary accounts from a list, as the `import` command does. */
export function AddPlayers() {
  const job = making.job.value;
  if (job?.chunks.length)
    return <Progress title={t('Adding the players')} made={job.made} total={job.total} work={making} />;
  if (job) return <Made job={job} />;
  return (
    <ListForm
      purpose="players"
      title={t('Add players')}
      intro={
        <p>
          {rich(
            'Each gets an ordinary account, whose name everyone can see, and a password on a slip to print. For children, <a>make a class</a> instead: it keeps their real names private.',
            { a: (inside) => <Link to="classes">{inside}</Link> },
          )}
        </p>
      }
    >
      {(rows, busy) => (
        <Button look="large primary" busy={busy} onClick={() => busy || startMaking(rows)}>
          {t('Add {count, plural, one {# player} other {# players}}', { count: rows.length })}
        </Button>
      )}
    </ListForm>
  );
}

function Made({ job: { made, total, slips, refused } }: { job: Making }) {
  async function finish(): Promise<void> {
    const question = {
      title: t('Have you printed the slips?'),
      text: t('Their passwords cannot be shown again.'),
      yes: t('Yes, discard them'),
      no: t('Not yet'),
    };
    if (slips.length === 0 || (await askFirst(question))) making.forget();
  }
  return (
    <>
      <Section title={t('The new players')}>
        <p role="status">{t('Added: {made} of {total}.', { made, total })}</p>
        {refused.map(({ name, message, phrase }) => (
          <p key={name} class="problem">
            <b dir="auto">{name}</b> <small>{phrased(message, phrase)}</small>
          </p>
        ))}
        {slips.length < made && <p>{t('Players whose password came from the list get no slip.')}</p>}
        {slips.length > 0 && <p>{t('Only this tab has the passwords, so print the slips before you close it.')}</p>}
        <div class="list-answers">
          {slips.length > 0 && (
            <Button look="primary" onClick={() => print()}>
              {t('Print the slips')}
            </Button>
          )}
          <Button onClick={finish}>{t('Done')}</Button>
        </div>
      </Section>
      {slips.length > 0 && <Slips players={slips} />}
    </>
  );
}

function Slips({ players }: { players: NewPlayer[] }) {
  const site = useSharedSite();
  return (
    <ul class="card slips" aria-label={tIn('pieces of paper with passwords', 'Slips')}>
      {players.map(({ name, password }) => (
        <li key={name}>
          <dl>
            <dt>{tIn('above a web address', 'Sign in to')}</dt>
            <dd>
              <bdi dir="ltr">{site}</bdi>
            </dd>
            <dt>{t('Name')}</dt>
            <dd>
              <bdi>{name}</bdi>
            </dd>
            <dt>{t('Password')}</dt>
            <dd>
              <code dir="ltr">{password}</code>
            </dd>
          </dl>
        </li>
      ))}
    </ul>
  );
}
