// What the pages of Learn, Compete and Me offer. A new feature gets a row here, and its route in the same place in
// app/routes.tsx.

import type { ComponentChildren } from 'preact';
import { MarkTile } from '../board/mark';
import Portrait from '../computer/portrait';
import { VariantPicture } from '../games/picture';
import { t, tIn } from '../language/messages';
import { atSignIn, roles, user } from '../net/session';
import { profilePath } from '../profile/player';
import { PuzzleThumbnail } from '../puzzle/stage';
import { mayBrowse } from '../sign-in/access';
import { Icon, type IconName } from '../ui/icon';

export interface Entry {
  to: string;
  name: string;
  about: string;
  /** Three small pictures, of which the middle one is drawn largest. */
  pictures: [ComponentChildren, ComponentChildren, ComponentChildren];
  /** Whether it is of no use while the connection is lost. */
  needsServer?: boolean;
  /** Whether this server would ask the user to sign in first. */
  needsAccount?: boolean;
  /** Whether to leave it out for this user. */
  hidden?: boolean;
}

const icon = (name: IconName) => (
  <span class="glyph">
    <Icon name={name} />
  </span>
);
const letter = (text: string) => <span class="glyph">{text}</span>;
const board = (variant: string) => <VariantPicture variant={variant} />;
const [X, O] = [<MarkTile side="x" />, <MarkTile side="o" />];

export const learnEntries = (): Entry[] => [
  {
    to: 'guide',
    name: t('How to play'),
    about: t('Learn any game in a few moves'),
    pictures: [board('super'), board('classic'), board('drop')],
  },
  {
    to: 'tactics',
    name: t('Tactics'),
    about: t('Find the one move that wins'),
    pictures: [board('gomoku'), icon('bulb'), board('super')],
  },
  {
    to: 'puzzle',
    name: t('Puzzles'),
    about: SINGLE_FILE ? t('Dodge missiles, from easy to hard') : t('Dodge missiles. A new one every day!'),
    pictures: [
      icon('rocket'),
      <PuzzleThumbnail position={{ board: ['...', '#C.', '.SP'], missile: [0, 1] }} />,
      icon('star'),
    ],
  },
  {
    to: 'ladder',
    name: t('The ladder'),
    about: t('Beat them all, from snail to dragon'),
    pictures: [<Portrait level="ladder-1" />, <Portrait level="ladder-8" />, <Portrait level="ladder-4" />],
  },
  {
    to: 'replays',
    name: t('Replays'),
    about: t('See your games, and better moves'),
    pictures: [icon('undo'), icon('bulb'), icon('chart')],
  },
  {
    to: 'analysis',
    name: t('Analysis board'),
    about: t('Try any move, and see the best'),
    pictures: [X, icon('search'), O],
  },
];

export const competeEntries = (): Entry[] => [
  {
    to: 'tournaments',
    name: t('Tournaments'),
    about: roles.value.sheltered ? t('Join one with your class') : t('Join one, or run your own'),
    pictures: [X, icon('trophy'), O],
    needsServer: true,
  },
  {
    to: 'days',
    name: t('Games by days'),
    about: t('Move whenever you have time'),
    pictures: [X, letter('3'), O],
    needsServer: true,
  },
  {
    to: 'join',
    name: t('Type a code'),
    about: t('From a teacher or a friend'),
    pictures: [letter('K'), letter('7'), letter('P')],
    needsServer: true,
  },
  {
    to: 'leaderboard',
    name: t('Leaderboard'),
    about: t('See who is on top'),
    pictures: [letter('2'), letter('1'), letter('3')],
    needsServer: true,
    needsAccount: !mayBrowse(),
  },
  {
    to: 'watch',
    name: tIn('verb', 'Watch'),
    about: t('Games that are on right now'),
    pictures: [board('classic'), icon('eye'), board('gomoku')],
    needsServer: true,
    needsAccount: !mayBrowse(),
  },
  {
    to: 'bots',
    name: t('Bots'),
    about: t('Write a program that plays'),
    pictures: [letter('{'), icon('robot'), letter('}')],
    needsServer: true,
    hidden: roles.value.managed,
  },
];

function aboutAccount(): string {
  if (roles.value.managed) return t('Your card, and signing out');
  return user.value?.kind === 'guest' ? t('Move or delete your games') : t('Your password, and signing out');
}

export const meEntries = (): Entry[] => [
  {
    to: 'saved',
    name: t('Saved games'),
    about: t('Carry on where you stopped'),
    pictures: [board('classic'), icon('pause'), board('super')],
  },
  {
    to: profilePath(user.value?.name ?? ''),
    name: t('My profile'),
    about: t('Your wins, points and ratings'),
    pictures: [icon('swords'), icon('chart'), icon('trophy')],
    needsServer: true,
    hidden: !user.value,
  },
  {
    to: 'friends',
    name: t('Friends'),
    about: t('See who is here, and play them'),
    pictures: [icon('person'), icon('smile'), icon('person')],
    needsServer: true,
  },
  {
    to: 'classes',
    name: t('Classes'),
    about: t('Play with your class or club'),
    pictures: [icon('person'), icon('book'), icon('trophy')],
    needsServer: true,
  },
  {
    to: 'achievements',
    name: t('Achievements'),
    about: t('Badges to collect'),
    pictures: [icon('star'), icon('medal'), icon('flag')],
    needsServer: true,
  },
  {
    to: 'rewards',
    name: t('Rewards'),
    about: t('Boards, marks and sounds'),
    pictures: [X, icon('gift'), icon('sound')],
    needsServer: true,
  },
  {
    to: 'mark',
    name: t('Draw a mark'),
    about: t('Play with a picture of your own'),
    pictures: [icon('smile'), icon('pencil'), icon('rocket')],
    needsServer: true,
  },
  {
    to: 'settings',
    name: t('Settings'),
    about: t('Sound, music, light or dark'),
    pictures: [icon('sound'), icon('sliders'), icon('bulb')],
  },
  {
    to: 'account',
    name: t('Account'),
    about: aboutAccount(),
    pictures: [icon('lock'), icon('person'), icon('save')],
    needsServer: true,
    hidden: !user.value,
  },
  {
    to: 'admin',
    name: t('Run this server'),
    about: t('Players, games and the log'),
    pictures: [icon('person'), icon('globe'), icon('chart')],
    needsServer: true,
    hidden: !atSignIn.value?.admin,
  },
];
