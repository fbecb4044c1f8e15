import { ListForm } from '../../classes/lists/list-form';
import { Progress } from '../../classes/lists/progress';
import { askFirst } from '../../forms/question';
import { Button } from '../../ui/button';
import { counted, figure } from '../../ui/format';
import { Link } from '../../ui/link';
import { Section } from '../../ui/page';
import { useSharedSite } from '../../ui/qr-code';
import { type Making, making, type NewPlayer, startMaking } from './making';

/** Makes ordinary accounts from a list, as the `import` command does. */
export function AddPlayers() {
  const job = making.job.value;
  if (job?.chunks.length)
    return <Progress title="Adding the players" made={job.made} total={job.total} work={making} />;
  if (job) return <Made job={job} />;
  return (
    <ListForm
      purpose="players"
      title="Add players"
      intro={
        <p>
          Each gets an ordinary account, whose name everyone can see, and a password on a slip to print. For children,{' '}
          <Link to="classes">make a class</Link> instead: it keeps their real names private.
        </p>
      }
    >
      {(rows, busy) => (
        <Button look="large primary" busy={busy} onClick={() => busy || startMaking(rows)}>
          {`Add ${counted(rows.length, 'player')}`}
        </Button>
      )}
    </ListForm>
  );
}

function Made({ job: { made, total, slips, refused } }: { job: Making }) {
  async function finish(): Promise<void> {
    const question = {
      title: 'Have you printed the slips?',
      text: 'Their passwords cannot be shown again.',
      yes: 'Yes, discard them',
      no: 'Not yet',
    };
    if (slips.length === 0 || (await askFirst(question))) making.forget();
  }
  return (
    <>
      <Section title="The new players">
        <p role="status">{`Added: ${figure(made)} of ${figure(total)}.`}</p>
        {refused.map(({ name, message }) => (
          <p key={name} class="problem">
            <b dir="auto">{name}</b> <small>{message}</small>
          </p>
        ))}
        {slips.length < made && <p>Players whose password came from the list get no slip.</p>}
        {slips.length > 0 && <p>Only this tab has the passwords, so print the slips before you close it.</p>}
        <div class="list-answers">
          {slips.length > 0 && (
            <Button look="primary" onClick={() => print()}>
              Print the slips
            </Button>
          )}
          <Button onClick={finish}>Done</Button>
        </div>
      </Section>
      {slips.length > 0 && <Slips players={slips} />}
    </>
  );
}

function Slips({ players }: { players: NewPlayer[] }) {
  const site = useSharedSite();
  return (
    <ul class="card slips" aria-label="Slips">
      {players.map(({ name, password }) => (
        <li key={name}>
          <dl>
            <dt>Sign in to</dt>
            <dd>{site}</dd>
            <dt>Name</dt>
            <dd>
              <bdi>{name}</bdi>
            </dd>
            <dt>Password</dt>
            <dd>
              <code>{password}</code>
            </dd>
          </dl>
        </li>
      ))}
    </ul>
  );
}
