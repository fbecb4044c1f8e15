// The server's name, and whom it lets in.

import { useState } from 'preact/hooks';
import { absolute } from '../browser/address';
import { Choices } from '../forms/choices';
import { Field, Form } from '../forms/form';
import { TickBox } from '../forms/inputs';
import { askFirst } from '../forms/question';
import type { ServerSettings } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { usePolled } from '../net/reply';
import { server } from '../net/server';
import { requestAsUser } from '../net/session';
import { Copyable } from '../ui/copyable';
import { Section, whileWaiting } from '../ui/page';

/** Only these are sent, so what another admin changes meanwhile stays. */
type Edits = Partial<Omit<ServerSettings, 'fixed'>>;

const SIGN_UPS = { open: t('Anyone'), code: t('With a code'), closed: t('Nobody') };

/** The settings as they will be once the edits are saved, with what making the server private implies. */
function outcomeOf(saved: ServerSettings, edits: Edits): ServerSettings {
  const implied: Edits = {};
  if (edits.private && !saved.private) {
    if (!saved.fixed.guests) implied.guests = false;
    if (!saved.fixed.registration && saved.registration === 'open') implied.registration = 'closed';
  }
  return { ...saved, ...implied, ...edits };
}

function FixedBy({ source }: { source: string | null }) {
  return source ? (
    <small class="fixed-by">
      {rich('This is fixed where the server is started, by {option}. Change it there.', {
        option: <code dir="ltr">{source}</code>,
      })}
    </small>
  ) : null;
}

const maySignGuestsOut = () =>
  askFirst({
    title: t('Turn guests away?'),
    text: t(
      'Guests are signed out at once, even in the middle of a game. They can no longer get to their games and points.',
    ),
    yes: t('Turn them away'),
    no: t('Not now'),
  });

function SettingsForm({ saved, reread }: { saved: ServerSettings; reread(): void }) {
  const [edits, setEdits] = useState<Edits>({});
  // The edits stay on show until the settings have been read again.
  const [replaced, setReplaced] = useState<ServerSettings>();
  if (replaced && replaced !== saved && Object.keys(edits).length > 0) setEdits({});
  const shown = outcomeOf(saved, edits);
  const { fixed } = saved;

  function edit(change: Edits): void {
    setReplaced(undefined);
    setEdits({ ...edits, ...change });
  }

  async function save(): Promise<void> {
    if (saved.guests && !shown.guests && !(await maySignGuestsOut())) return;
    const invitation_code = shown.registration === 'code' ? edits.invitation_code : null;
    await requestAsUser('admin.configure', { ...edits, invitation_code });
    setReplaced(saved);
    reread();
  }

  return (
    <Form submit={t('Save')} faults={{ bad_request: 'invitation_code' }} onSubmit={save}>
      <div class="setting">
        <fieldset disabled={Boolean(fixed.name)}>
          <Field
            name="name"
            label={t('Server’s name')}
            autocapitalize="words"
            value={shown.name}
            onInput={(event) => edit({ name: event.currentTarget.value })}
          />
        </fieldset>
        <FixedBy source={fixed.name} />
      </div>
      <div class="setting">
        <TickBox
          label={t('Private')}
          checked={shown.private}
          disabled={Boolean(fixed.private)}
          onChange={(checked) => edit({ private: checked })}
        >
          {t('Only people with an account see players, leaderboards and games.')}
        </TickBox>
        <FixedBy source={fixed.private} />
      </div>
      <div class="setting">
        <TickBox
          label={t('Guests')}
          checked={shown.guests}
          disabled={Boolean(fixed.guests)}
          onChange={(guests) => edit({ guests })}
        >
          {t('Anyone can play without an account.')}
        </TickBox>
        <FixedBy source={fixed.guests} />
      </div>
      <div class="setting">
        <fieldset disabled={Boolean(fixed.registration)} class="stack">
          <Choices
            legend={t('Who can sign up?')}
            options={SIGN_UPS}
            chosen={shown.registration}
            onChoose={(registration) => edit({ registration })}
          />
          {shown.registration === 'code' && !fixed.registration && (
            <Field
              name="invitation_code"
              label={t('Invitation code')}
              hint={t('Capitals, spaces and punctuation do not matter.')}
              value={shown.invitation_code ?? ''}
              onInput={(event) => edit({ invitation_code: event.currentTarget.value })}
            />
          )}
        </fieldset>
        <FixedBy source={fixed.registration} />
      </div>
      {shown.private && shown.registration === 'open' && (
        <p class="aside warning">{t('Anyone can sign up, and then see all players and games.')}</p>
      )}
      <p role="status" class="settings-news">
        {replaced && t('Saved. The settings are in effect.')}
      </p>
    </Form>
  );
}

export function Settings() {
  const { reply, reread } = usePolled('admin.settings', {}, JSON.stringify(server.value));
  if (!reply) return <p class="card quiet">{whileWaiting(t('Loading the settings…'))}</p>;
  const code = reply.invitation_code;
  return (
    <div class="halves cards">
      <Section title={t('Name, and who gets in')}>
        <SettingsForm saved={reply} reread={reread} />
      </Section>
      {code && (
        <Section title={t('Invite people')}>
          <p>{t('Whoever opens this link can sign up without typing the code.')}</p>
          <Copyable label={t('Link for signing up')} text={absolute(`signup#${encodeURIComponent(code)}`)} />
        </Section>
      )}
    </div>
  );
}
