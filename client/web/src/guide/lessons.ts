// What the guide teaches. Every position and outcome is written out here: nothing in the page knows the rules.

export interface Step {
  title: string;
  /** What to do. */
  ask: string;
  /** What has happened, once it is done. `{board}` stands for where O is sent. */
  done: string;
  /** The marks on the board, as `'0,0 1,2'`. O's last is the last move, and X is to move. */
  x?: string;
  o?: string;
  /** The cells that do what is asked. Without any, every legal one does. */
  goal?: string;
  /** The small board that must be played in. */
  sentTo?: string;
  /** The small boards, as `'x.. ... ...'`, before and after the move. */
  boards?: string;
  boardsAfter?: string;
  /** The ends of the line that wins the game. */
  line?: string;
}

export interface Lesson {
  variant: string;
  about: string;
  steps: Step[];
}

const SENDING: Step[] = [
  {
    title: 'Nine small boards',
    ask: 'You are X. Play on the bulb, at the top right of its small board.',
    done: 'Top right cell, top right board! That is where O must play now.',
    goal: '3,5',
  },
  {
    title: 'Your move sends O',
    ask: 'O played a middle left cell, so you are in the middle left board. Play any cell in it.',
    done: 'See? The cell you pick is a little map. O must play in {board}.',
    x: '3,5',
    o: '1,6',
    sentTo: '1,0',
  },
  {
    title: 'Win a small board',
    ask: 'Three in a row wins a small board. Finish your row!',
    done: 'That board is yours, and it is closed. O goes to {board}.',
    x: '3,3 3,4',
    o: '1,1 1,4',
    sentTo: '1,1',
    goal: '3,5',
    boardsAfter: '... .x. ...',
  },
  {
    title: 'A closed board',
    ask: 'O sent you to the centre, but it is closed. So play anywhere you like!',
    done: 'Take care: if you send O to a closed board, O may play anywhere too.',
    x: '3,3 3,4 3,5',
    o: '1,1 1,4 1,7',
    boards: '... .x. ...',
  },
];

/** The centre board has one cell left, and no line. */
const NEARLY_DRAWN = {
  x: '3,3 3,5 4,3 5,4',
  o: '3,4 4,5 5,3 4,4',
  sentTo: '1,1',
  goal: '5,5',
  title: 'A drawn board',
  ask: 'Nobody can win the centre board. Fill its last cell.',
  boardsAfter: '... .=. ...',
};

const WINNING: Step = {
  title: 'Three boards in a row',
  ask: 'You have two boards in a row. Win the third!',
  done: 'Three boards in a row: you win the game!',
  x: '1,0 1,1 1,2 1,3 1,4 1,5 2,6 2,7',
  o: '3,0 3,3 3,6 3,1 3,4 3,7 6,0 6,5',
  sentTo: '0,2',
  goal: '2,8',
  boards: 'xx. ... ...',
  boardsAfter: 'xxx ... ...',
  line: '0,0 0,2',
};

export const LESSONS: Lesson[] = [
  {
    variant: 'classic',
    about: 'Start here',
    steps: [
      {
        title: 'Take turns',
        ask: 'You are X, and X goes first. Play any cell.',
        done: 'Good! Now it would be O’s turn.',
      },
      {
        title: 'Block',
        ask: 'O has two in a row. Stop the third!',
        done: 'Blocked! Always look at what O wants.',
        x: '1,1 2,0',
        o: '0,2 0,1',
        goal: '0,0',
      },
      {
        title: 'Three in a row',
        ask: 'Across, down or slanting: make three in a row.',
        done: 'You win! A full board with no line is a draw.',
        x: '0,0 1,1 2,0',
        o: '0,1 0,2 1,0',
        goal: '2,2',
        line: '0,0 2,2',
      },
    ],
  },
  {
    variant: 'super',
    about: 'Your move picks their board',
    steps: [...SENDING, { ...NEARLY_DRAWN, done: 'In Super, a drawn board counts for both of you.' }, WINNING],
  },
  {
    variant: 'grid-5x5-4',
    about: 'And every other grid',
    steps: [
      {
        title: 'A longer line',
        ask: 'Here you need four. Make three, with room at both ends.',
        done: 'O can block only one end!',
        x: '2,1 2,2',
        o: '1,1 3,2',
        goal: '2,3',
      },
      {
        title: 'Four in a row',
        ask: 'O blocked one end. Take the other!',
        done: 'You win! You can pick any size of grid and line, and more marks a turn.',
        x: '2,1 2,2 2,3',
        o: '1,1 3,2 2,0',
        goal: '2,4',
        line: '2,1 2,4',
      },
    ],
  },
  {
    variant: 'gomoku',
    about: 'Five on a big board',
    steps: [
      {
        title: 'Block early',
        ask: 'You need five in a row. O has three with open ends: block one!',
        done: 'Just in time. Four with open ends cannot be stopped.',
        x: '7,7 8,8 9,6',
        o: '6,6 6,7 6,8',
        goal: '6,5 6,9',
      },
      {
        title: 'Five in a row',
        ask: 'Finish your slanting line.',
        done: 'You win! More than five counts too.',
        x: '7,7 8,8 9,9 10,10',
        o: '6,6 6,7 6,8 8,7',
        goal: '11,11',
        line: '7,7 11,11',
      },
    ],
  },
  {
    variant: 'ultimate',
    about: 'Draws count for nobody',
    steps: [...SENDING, { ...NEARLY_DRAWN, done: 'In Ultimate, a drawn board counts for nobody.' }, WINNING],
  },
  {
    variant: 'ultimate-count',
    about: 'The most boards win',
    steps: [
      ...SENDING,
      { ...NEARLY_DRAWN, done: 'A drawn board counts for nobody.' },
      { ...WINNING, done: 'You win! If nobody gets a line, whoever has more boards wins.' },
    ],
  },
];
