import { Problem, useAttempt } from '../forms/attempt';
import { Choices } from '../forms/choices';
import { range, TickBox } from '../forms/inputs';
import { Challengers } from '../friends/challengers';
import type { Settings } from '../generated/protocol';
import { requestAsUser, stars, user } from '../net/session';
import { Remembered } from '../one-device/remembered-list';
import { NotificationSwitch } from '../push/switch';
import { Button } from '../ui/button';
import { counted } from '../ui/format';
import { ButtonLink } from '../ui/link';
import { CardPage } from '../ui/page';
import { changeSettings, settings } from './settings';

function Stars() {
  const { attempt, problem } = useAttempt();
  const given = stars.value ?? 0;

  async function rate(count: number): Promise<void> {
    await requestAsUser('activity.report', { what: 'rate', stars: count });
    stars.value = count;
  }

  return (
    <fieldset>
      <legend>How do you like Noughts?</legend>
      <div class="stars">
        {range(1, 5).map((count) => (
          <Button
            key={count}
            aria-label={counted(count, 'star')}
            aria-pressed={count === given}
            data-lit={count <= given}
            onClick={() => attempt(() => rate(count))}
            icon="star"
          />
        ))}
      </div>
      <small aria-live="polite">{given ? `You gave it ${counted(given, 'star')}. Thank you!` : 'Tap a star.'}</small>
      <Problem text={problem} />
    </fieldset>
  );
}

function toggle(setting: Exclude<keyof Settings, 'theme' | 'challenges'>, label: string, about: string) {
  return (
    <TickBox label={label} checked={settings.value[setting]} onChange={(on) => changeSettings({ [setting]: on })}>
      {about}
    </TickBox>
  );
}

const SoundAndTouch = () => (
  <>
    {toggle('sound', 'Sound', 'For moves, wins and the clock.')}
    {toggle('music', 'Music', 'A quiet music box.')}
    {toggle('vibration', 'Vibration', 'On devices that can.')}
  </>
);

const Theme = () => (
  <Choices
    legend="Theme"
    chosen={settings.value.theme}
    options={{ system: 'Automatic', light: 'Light', dark: 'Dark' }}
    onChoose={(theme) => changeSettings({ theme })}
  />
);

export default function SettingsPage() {
  if (SINGLE_FILE) {
    return (
      <CardPage title="Settings">
        <SoundAndTouch />
        <Theme />
        <p class="quiet">This file sends no notifications, as all its games are on this device.</p>
      </CardPage>
    );
  }
  return (
    <CardPage title="Settings" look="wide">
      <p class="centred quiet">
        {user.value ? 'They are kept with your account.' : 'They stay with you when you start to play.'}
      </p>
      <div class="halves">
        <div class="stack">
          <SoundAndTouch />
          {toggle('emotes', 'Emotes', 'Show “Good luck!” and the like.')}
          {toggle('custom_marks', 'Other players’ marks', 'Show the marks that they drew.')}
          <NotificationSwitch />
          <Challengers />
        </div>
        <div class="stack">
          <Theme />
          <div class="actions">
            <ButtonLink to="rewards" icon="gift">
              My rewards
            </ButtonLink>
            <ButtonLink to="mark" icon="pencil">
              My mark
            </ButtonLink>
          </div>
          <Stars />
          <Remembered />
        </div>
      </div>
    </CardPage>
  );
}
