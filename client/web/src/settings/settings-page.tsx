import { installOffer } from '../browser/install';
import type { Settings } from '../generated/protocol';
import { user } from '../net/session';
import { Remembered } from '../one-device/remembered-list';
import { Choices } from '../ui/choices';
import { Icon } from '../ui/icon';
import { TickBox } from '../ui/inputs';
import { Link } from '../ui/link';
import { useTitle } from '../ui/page';
import { changeSettings, settings } from './settings';
import { Stars } from './stars';

function toggle(setting: Exclude<keyof Settings, 'theme'>, label: string, about: string) {
  return (
    <TickBox label={label} checked={settings.value[setting]} onChange={(on) => changeSettings({ [setting]: on })}>
      {about}
    </TickBox>
  );
}

function install(): void {
  installOffer.value?.prompt();
  installOffer.value = null;
}

export function SettingsPage() {
  useTitle('Settings');
  return (
    <div class="card sheet wide stack">
      <h1>Settings</h1>
      <p class="centred quiet">
        {user.value ? 'They are kept with your account.' : 'They stay with you when you start to play.'}
      </p>
      <div class="halves">
        <div class="stack">
          {toggle('sound', 'Sound', 'For moves, wins and the clock.')}
          {toggle('music', 'Music', 'A quiet music box.')}
          {toggle('vibration', 'Vibration', 'On devices that can.')}
          {toggle('emotes', 'Emotes', 'Show “Good luck!” and the like.')}
          {toggle('custom_marks', 'Other players’ marks', 'Show the marks that they drew.')}
        </div>
        <div class="stack">
          <Choices
            legend="Theme"
            look="chips"
            chosen={settings.value.theme}
            options={[
              ['system', 'Automatic'],
              ['light', 'Light'],
              ['dark', 'Dark'],
            ]}
            onChoose={(theme) => changeSettings({ theme })}
          />
          <div class="actions">
            <Link to="rewards" class="button">
              <Icon name="gift" />
              My rewards
            </Link>
            <Link to="mark" class="button">
              <Icon name="pencil" />
              My mark
            </Link>
          </div>
          <Stars />
          {installOffer.value && (
            <button type="button" class="button primary" onClick={install}>
              <Icon name="save" />
              Install Noughts as an app
            </button>
          )}
          <Remembered />
        </div>
      </div>
    </div>
  );
}
