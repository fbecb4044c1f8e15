import { Choices } from '../forms/choices';
import { roles } from '../net/session';
import { changeSettings, settings } from '../settings/settings';

export const Challengers = () => (
  <Choices
    legend="Who may challenge me"
    chosen={settings.value.challenges}
    options={{ everyone: roles.value.sheltered ? 'My class' : 'Everyone', friends: 'Friends', nobody: 'Nobody' }}
    onChoose={(challenges) => changeSettings({ challenges })}
  />
);
