import { Problem, useAttempt } from '../forms/attempt';
import { Choices } from '../forms/choices';
import { range, TickBox } from '../forms/inputs';
import { Challengers } from '../friends/challengers';
import type { Settings } from '../generated/protocol';
import { LanguageButton } from '../language/button';
import { t, tIn } from '../language/messages';
import { requestAsUser, stars, user } from '../net/session';
import { Remembered } from '../one-device/remembered-list';
import { NotificationSwitch } from '../push/switch';
import { Button } from '../ui/button';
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
      <legend>{t('How do you like Noughts?')}</legend>
      <div class="stars">
        {range(1, 5).map((count) => (
          <Button
            key={count}
            aria-label={t('{count, plural, one {# star} other {# stars}}', { count })}
            aria-pressed={count === given}
            data-lit={count <= given}
            onClick={() => attempt(() => rate(count))}
            icon="star"
          />
        ))}
      </div>
      <small aria-live="polite">
        {given
          ? t('You gave it {count, plural, one {# star} other {# stars}}. Thank you!', { count: given })
          : t('Tap a star.')}
      </small>
      <Problem text={problem} />
    </fieldset>
  );
}

function toggle(setting: Exclude<keyof Settings, 'theme' | 'challenges' | 'language'>, label: string, about: string) {
  return (
    <TickBox label={label} checked={settings.value[setting]} onChange={(on) => changeSettings({ [setting]: on })}>
      {about}
    </TickBox>
  );
}

const SoundAndTouch = () => (
  <>
    {toggle('sound', t('Sound'), t('For moves, wins and the clock.'))}
    {toggle('music', t('Music'), t('A quiet music box.'))}
    {toggle('vibration', t('Vibration'), t('On devices that can.'))}
  </>
);

const Theme = () => (
  <Choices
    legend={t('Theme')}
    chosen={settings.value.theme}
    options={{ system: t('Automatic'), light: tIn('theme', 'Light'), dark: tIn('theme', 'Dark') }}
    onChoose={(theme) => changeSettings({ theme })}
  />
);

export default function SettingsPage() {
  if (SINGLE_FILE) {
    return (
      <CardPage title={t('Settings')}>
        <SoundAndTouch />
        <Theme />
        <LanguageButton />
        <p class="quiet">{t('This file sends no notifications, as all its games are on this device.')}</p>
      </CardPage>
    );
  }
  return (
    <CardPage title={t('Settings')} look="wide">
      <p class="centred quiet">
        {user.value ? t('They are kept with your account.') : t('They stay with you when you start to play.')}
      </p>
      <div class="halves">
        <div class="stack">
          <SoundAndTouch />
          {toggle('emotes', t('Emotes'), t('Show “Good luck!” and the like.'))}
          {toggle('custom_marks', t('Other players’ marks'), t('Show the marks that they drew.'))}
          <NotificationSwitch />
          <Challengers />
        </div>
        <div class="stack">
          <Theme />
          <LanguageButton />
          <div class="actions">
            <ButtonLink to="rewards" icon="gift">
              {t('My rewards')}
            </ButtonLink>
            <ButtonLink to="mark" icon="pencil">
              {t('My mark')}
            </ButtonLink>
          </div>
          <Stars />
          <Remembered />
        </div>
      </div>
    </CardPage>
  );
}
