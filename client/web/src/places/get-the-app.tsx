import { installOffer } from '../browser/install';
import { t } from '../language/messages';
import { Button } from '../ui/button';
import { Download } from '../ui/download';
import { Icon } from '../ui/icon';
import { Section } from '../ui/page';

function install(): void {
  installOffer.value?.prompt();
  installOffer.value = null;
}

function Install() {
  if (matchMedia('(display-mode: standalone)').matches) return null;
  return installOffer.value ? (
    <Button look="primary" onClick={install} icon="save">
      {t('Install Noughts as an app')}
    </Button>
  ) : (
    <p class="quiet">{t('On a phone or tablet, choose “Add to Home Screen” in the browser’s menu.')}</p>
  );
}

/** The ways to keep Noughts on this device. On plain http there is no service worker, and so no app. */
export function GetTheApp() {
  return (
    <Section title={t('Take it with you')}>
      {isSecureContext ? (
        <Install />
      ) : (
        <p>{t('Your browser cannot keep this site. To play without a network, download the game.')}</p>
      )}
      <Download
        path="noughts.html"
        // as is: a file’s name
        name="Noughts.html"
        secret={false}
        look={isSecureContext ? 'button' : 'button primary'}
      >
        <Icon name="save" />
        {t('Download the game')}
      </Download>
      <small>{t('It is one file for a computer or a memory stick. Its games do not join your account.')}</small>
    </Section>
  );
}
