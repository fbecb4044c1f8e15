import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { networkTest } from '../../lan/network.js';
import { readQrCode } from '../../lan/qr-reader.js';
import { journey } from '../support/journey.js';
import { launchBrowser, NETWORK_HOST, PHONE, Site } from '../support/site.js';

const LOOPBACK_NOTICE = 'Only this computer can open this link';

const qrCode = (visitor) => visitor.page.getByRole('img', { name: 'The link as a QR code' });

async function scan(visitor) {
  await qrCode(visitor).evaluate((image) => image.decode());
  return readQrCode(await visitor.page.screenshot({ fullPage: true }));
}

journey('a link is taken only by Join, and then leads to the game', async (site) => {
  const [host, previewer, friend] = await Promise.all([site.visitor(), site.visitor(), site.visitor()]);
  const link = await host.invite();
  await host.sees(LOOPBACK_NOTICE);
  await host.sees('start the server with --lan');
  assert.equal(await qrCode(host).count(), 0);

  for (const visitor of [previewer, friend]) {
    await visitor.page.goto(link);
    await visitor.sees(`${await host.name()} invites you to play`);
    await visitor.sees('Classic · No clock');
    assert.equal(await visitor.token(), null);
  }
  await friend.press('Join');
  await Promise.all([host.sees('You are X'), friend.sees('You are O')]);

  const game = host.page.url();
  const laterTab = await friend.newTab();
  await laterTab.page.goto(link);
  await laterTab.sees('You are O');
  assert.equal(laterTab.page.url(), game);
});

journey('a typed code opens an invitation, whose host is called from another page', async (site) => {
  const [host, friend] = await Promise.all([site.visitor(), site.visitor()]);
  const code = (await host.invite()).split('/').at(-1);
  await host.page.getByRole('link', { name: 'Noughts' }).click();
  await host.sees(`Invitation ${code}`);

  await friend.fill({ 'Got a code from a friend?': ` ${code.toLowerCase().replace('-', ' ')}` });
  await friend.press('Open');
  await friend.press('Join');
  await host.stopsSeeing(`Invitation ${code}`);
  await host.page.getByRole('banner').getByRole('link', { name: 'Your game is on' }).click();
  assert.equal(await host.side(), 'X');
});

journey('a cancelled invitation and a wrong address each say what to do', async (site) => {
  const visitor = await site.visitor();
  const link = await visitor.invite();
  await visitor.press('Cancel invitation');
  await visitor.answer('Yes, cancel it');
  await visitor.sees('Pick a game');
  await visitor.page.goto(link);
  await visitor.sees('That code opens nothing');
  await visitor.open('game/nothing0');
  await visitor.sees('That game cannot be shown');
  await visitor.link('Find a game to play').click();
  await visitor.sees('Pick a game');
});

journey('on plain http at a network address, the link is copied and there is no loopback notice', async (site) => {
  const host = await site.visitor({ url: `http://${NETWORK_HOST}:${site.server.port}` });
  const link = await host.invite();
  assert.equal(await host.page.evaluate(() => 'clipboard' in navigator), false);
  assert.equal(await host.page.getByText(LOOPBACK_NOTICE).count(), 0);
  assert.equal(await scan(host), link);
  await host.press('Copy');
  await host.sees('Copied');

  await host.open('');
  const codeField = host.field('Got a code from a friend?');
  await codeField.press('ControlOrMeta+V');
  assert.equal(await codeField.inputValue(), link);
});

networkTest('opened on loopback, the link and its QR code have the address on the network', async (t, { home }) => {
  const chromium = process.env.CHROMIUM;
  process.env.CHROMIUM = home.script(chromium || 'chromium');
  const launching = launchBrowser();
  process.env.CHROMIUM = chromium ?? '';
  const browser = await launching;
  t.after(() => browser.close());

  await home.server('--lan').says(/listening on/);
  const host = await new Site(browser).visitor({ url: 'http://localhost:8080', viewport: PHONE, colorScheme: 'dark' });
  const link = await host.invite();
  assert.match(link, /^http:\/\/192\.0\.2\.1:8080\/join\/[\w-]+$/);
  assert.equal(await scan(host), link);
  assert.equal(await host.page.getByText(LOOPBACK_NOTICE).count(), 0);
});

/** A reverse proxy that serves the site under `prefix`, and nothing outside it. */
async function proxyUnder(prefix, port) {
  const inner = (url) => (url.startsWith(`${prefix}/`) ? url.slice(prefix.length) : null);
  const proxy = createServer(({ url, method, headers }, response) => {
    if (!inner(url)) return response.writeHead(404).end();
    request({ host: '127.0.0.1', port, path: inner(url), method, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    }).end();
  });
  proxy.on('upgrade', ({ url, headers }, socket) => {
    const upstream = connect(port, '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${inner(url)} HTTP/1.1\r\n${lines.join('')}\r\n`);
    socket.pipe(upstream).pipe(socket);
    socket.on('error', () => upstream.destroy());
    upstream.on('error', () => socket.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${proxy.address().port}${prefix}`;
}

journey('the site works under the path prefix of a proxy', async (site) => {
  const url = await proxyUnder('/fun/noughts', site.server.port);
  const { x, o } = await site.game({ x: { url }, o: { url } });
  await x.move(1, 1);
  await o.page.reload();
  await o.cell(1, 1, 'X').waitFor();
  assert.ok(o.page.url().startsWith(`${url}/game/`));
  const [cookie] = await o.page.context().cookies();
  assert.match(cookie.path, /^\/fun\/noughts\/api\/guest\//);
});
