import { Choices } from '../forms/choices';
import { changeSettings, settings } from '../settings/settings';

export const Challengers = () => (
  <Choices
    legend="Who may challenge me"
    chosen={settings.value.challenges}
    options={{ everyone: 'Everyone', friends: 'Friends', nobody: 'Nobody' }}
    onChoose={(challenges) => changeSettings({ challenges })}
  />
);
