import { play, seat, X_WINS } from '../../support/client.js';
import { ageFirstGame, zeroPageOf } from '../../support/database.js';
import { journey } from '../support/journey.js';
import { PHONE } from '../support/site.js';

journey("a damaged game's page says so, and the admin sees the damage and the newest backup's age", async (site) => {
  const { server } = site;
  const players = await site.people('Ada', 'Bo');
  const game_id = await seat(...players);
  await play(players, game_id, X_WINS);
  await server.restart();
  await server.logs(/backup made/);
  await server.kill('SIGTERM');
  ageFirstGame(server);
  zeroPageOf(server, 'games');
  await server.start();

  const visitor = await site.visitor({ at: `game/${game_id}`, viewport: PHONE });
  await visitor.sees('data is damaged');
  const admin = await site.visitor({ at: `setup#${await server.setupCode()}`, viewport: PHONE });
  await admin.signUp('Ms Okafor');
  await admin.sees('The database is damaged.');
  await admin.sees('The newest is less than an hour old.');
});
