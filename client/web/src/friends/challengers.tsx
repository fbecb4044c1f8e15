import { Choices } from '../forms/choices';
import { t } from '../language/messages';
import { roles } from '../net/session';
import { changeSettings, settings } from '../settings/settings';

export const Challengers = () => (
  <Choices
    legend={t('Who may challenge me')}
    chosen={settings.value.challenges}
    options={{
      everyone: roles.value.sheltered ? t('My class') : t('Everyone'),
      friends: t('Friends'),
      nobody: t('Nobody'),
    }}
    onChoose={(challenges) => changeSettings({ challenges })}
  />
);
