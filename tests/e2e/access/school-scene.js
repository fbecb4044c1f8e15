// A real server with two classes, someone in each role around them, and what must stay secret from whom.

import { Client, play, seat, X_WINS } from '../../support/client.js';
import { Server } from '../../support/server.js';
import { ARENA, passwordOf } from './scene.js';

const CLASS = ['teacher', 'pupil', 'classmate'];

export class SchoolScene {
  /**
   * teacher       has made the pupil and the classmate, who are both sheltered
   * otherTeacher  has a class of their own, with the sheltered otherPupil
   * other         has signed up, and is in no class
   */
  roles = ['stranger', 'guest', 'other', 'otherTeacher', 'otherPupil', 'admin', 'classmate', 'pupil', 'teacher'];
  /** The role that can see all that the rows aim at. */
  keeper = 'teacher';
  isPrivate = false;
  cast = {};
  secrets = new Map();
  answers = [];
  #made = 0;

  static async on(t) {
    const server = await Server.startFor(t, { flags: ['--no-rate-limits', '--no-house-bots'] });
    const scene = Object.assign(new SchoolScene(), { server });
    await scene.#gather();
    await scene.#furnish();
    return scene;
  }

  next() {
    return ++this.#made;
  }

  async challengeBy(role, terms) {
    return { code: (await this.cast[role].ok('challenge.create', { variant: 'classic', ...terms })).code };
  }

  /** Another pupil of the class, who has no role. */
  async newPupil() {
    const pupils = [{ real_name: 'Perpetua Wolstenholme' }];
    return (await this.cast.teacher.ok('class.add', { class_id: this.class_id, pupils })).pupils[0].name;
  }

  async #classOf(role, pupils) {
    const teacher = this.cast[role];
    await this.cast.admin.ok('admin.appoint', { name: teacher.user.name, teacher: true });
    const { class_id } = await teacher.ok('class.create', { name: '5A' });
    const cards = (await teacher.ok('class.add', { class_id, pupils })).pupils.map(({ card }) => card);
    const clients = await Promise.all(cards.map((card) => Client.signedIn(this.server, 'auth.card', { card })));
    for (const card of cards) this.secrets.set(card, [role]);
    return [class_id, ...clients];
  }

  async #gather() {
    const { cast, server } = this;
    const person = (name, code) => Client.signedIn(server, 'auth.register', { name, password: passwordOf(name), code });
    cast.admin = await person('Ada', await server.setupCode());
    [cast.teacher, cast.otherTeacher, cast.other] = await Promise.all(
      ['Elena', 'Omar', 'Otto'].map((name) => person(name)),
    );
    cast.guest = await Client.signedIn(server);
    cast.stranger = await Client.connect(server);
    [this.class_id, cast.pupil, cast.classmate] = await this.#classOf('teacher', [
      { real_name: 'Alejandra Quintanilla', name: 'Puffin' },
      { real_name: 'Kees Vandersloot', name: 'Walrus' },
    ]);
    [, cast.otherPupil] = await this.#classOf('otherTeacher', [{ real_name: 'Noor', name: 'Lemur' }]);
    for (const name of ['Quintanilla', 'Vandersloot', 'Wolstenholme']) this.secrets.set(name, ['teacher']);
    for (const name of ['Puffin', 'Walrus']) this.secrets.set(name, [...CLASS, 'admin']);
  }

  async #furnish() {
    const { teacher, pupil, classmate, other } = this.cast;
    const game = async (players, moves) => {
      const game_id = await seat(...players, { rated: true });
      await play(players, game_id, moves);
      return { game_id };
    };
    this.finished = await game([pupil, classmate], X_WINS);
    this.running = await game([pupil, classmate], X_WINS.slice(0, 2));
    await game([teacher, pupil], X_WINS);
    await game([teacher, other], X_WINS);
    this.invitation = (await this.challengeBy('pupil')).code;
    await this.challengeBy('pupil', { time: { days: 3 }, listed: true });
    this.classCup = { code: (await teacher.ok('tournament.create', { ...ARENA, class_id: this.class_id })).code };
    this.publicCup = { code: (await other.ok('tournament.create', { ...ARENA, public: true })).code };
  }
}
