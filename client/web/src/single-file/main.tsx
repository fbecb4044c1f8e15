// Starts the downloaded game.

import '../app/first-visit.css';
import { render } from 'preact';
import { startApp } from '../app/app';
import { loadModule } from '../device/module';
import { t } from '../language/messages';
import { CardPage } from '../ui/page';
import { startDroppingOldGames } from './old-games';

function start(): void {
  startApp();
  startDroppingOldGames();
}

function explain(): void {
  render(
    <main>
      <CardPage title={t('This browser cannot run Noughts')}>
        <p class="centred">{t('It has no WebAssembly, or that is switched off. Open this file in another browser.')}</p>
      </CardPage>
    </main>,
    document.body,
  );
}

loadModule().then(start, explain);
