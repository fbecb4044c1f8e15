import { useState } from 'preact/hooks';
import { restartAt } from '../net/restart';
import { requestAsUser } from '../net/session';
import { Problem, useAttempt } from '../ui/attempt';
import { Choices } from '../ui/choices';
import { Countdown } from '../ui/countdown';

const MINUTES = ['1', '5', '15', '60'];

export function Restart() {
  const [minutes, setMinutes] = useState('5');
  const { attempt, busy, problem } = useAttempt();
  const at = restartAt.value;
  const announce = () => requestAsUser('admin.announce', at ? {} : { in_s: Number(minutes) * 60 });
  return (
    <section class="card stack" aria-labelledby="restart">
      <h2 id="restart">Announce a restart</h2>
      {at ? (
        <p class="aside warning">
          Everyone is told that the server restarts <Countdown to={at} />.
        </p>
      ) : (
        <Choices
          legend="How soon?"
          look="chips"
          options={MINUTES.map((each) => [each, `${each} min`])}
          chosen={minutes}
          onChoose={setMinutes}
        />
      )}
      <Problem text={problem} />
      <button type="button" class="button primary" aria-disabled={busy} onClick={() => attempt(announce)}>
        {at ? 'Call it off' : 'Tell everyone'}
      </button>
      <small>This only shows players a countdown: you restart the server yourself. Games go on afterwards.</small>
    </section>
  );
}
