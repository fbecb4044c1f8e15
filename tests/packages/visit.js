// What a server must do however it was installed and whatever stands before it: serve the page and a whole game.

import assert from 'node:assert/strict';
import { PASSWORD, play, seat, X_WINS } from '../support/client.js';
import { dial, get } from '../support/http.js';

export class Visitor {
  #options;

  /** `url` ends with a slash. The options are those of `https.get`. */
  constructor(url, options = {}) {
    this.url = url;
    this.#options = options;
  }

  /** A visitor of the server that this command starts. */
  static async of(command) {
    return new Visitor(`${(await command.says(/listening on (\S+)\n/))[1]}/`);
  }

  get(path) {
    return get(new URL(path, this.url).href, this.#options);
  }

  async connect(type, name) {
    const client = await dial(this.url.slice(0, -1), { ...this.#options, origin: new URL(this.url).origin });
    await client.ok(type, { name, password: PASSWORD });
    return client;
  }

  /** Loads the page at `path` with its scripts and styles, as a browser finds them. */
  async loadsThePage(path = '') {
    const { status, text } = await this.get(path);
    assert.equal(status, 200);
    const base = new URL(/<base href="([^"]*)"/.exec(text)?.[1] ?? '', new URL(path, this.url));
    const files = [...text.matchAll(/(?:src|href)="([^"]+\.(js|css))"/g)];
    assert.ok(files.some(([, , ending]) => ending === 'js'));
    for (const [, file, ending] of files) {
      const { headers } = await this.get(new URL(file, base));
      assert.match(headers['content-type'], ending === 'js' ? /javascript/ : /css/, file);
    }
  }

  /** Ada and Grace sign up, and Ada wins. Gives the game's id. */
  async playsAGame() {
    const players = [await this.connect('auth.register', 'Ada'), await this.connect('auth.register', 'Grace')];
    const id = await seat(...players);
    await play(players, id, X_WINS);
    for (const player of players) {
      assert.equal((await player.next('game.over')).result.winner, 'x');
      await player.close();
    }
    return id;
  }

  async findsTheGame(game_id) {
    const ada = await this.connect('auth.login', 'Ada');
    assert.deepEqual((await ada.ok('game.get', { game_id })).game.moves, X_WINS);
    await ada.close();
  }
}
