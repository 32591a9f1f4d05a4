// The first lessons: what a side does with its pieces and the ball.

/** @import { Lesson } from './lessons.js' */

const RUNNER = '10/10/10/10/4P5/10/10/10/10/10/10/10/10/10 w j14';
const CARRIER = '10/10/10/10/4P5/10/10/10/10/10/10/10/10/10 w e5:s';

/** @type {Lesson[]} */
export const BALL_LESSONS = [
  {
    name: 'moving',
    title: 'Moving',
    summary: 'Three squares forward, and two any other way.',
    lowestRow: 4,
    tasks: [
      {
        start: RUNNER,
        order: 'Run to e8',
        teaching:
          'You are White, and attack the far goal. A piece without a ball runs up to three squares forward, straight or diagonally. Pick it, then a dot.',
        aim: [{ action: 'move', to: 'e8' }],
        answer: 'e5-e8',
        targets: ['e8'],
      },
      {
        start: RUNNER,
        order: 'Drop back to c3',
        teaching:
          'Sideways and backwards a piece runs two squares at most. It never jumps over another.',
        aim: [{ action: 'move', to: 'c3' }],
        answer: 'e5-c3',
        targets: ['c3'],
      },
    ],
  },
  {
    name: 'facing',
    title: 'Dribbling and facing',
    summary: 'With a ball a piece is slow, and looks one way.',
    lowestRow: 3,
    tasks: [
      {
        start: CARRIER,
        order: 'Dribble to f6',
        teaching:
          'A piece with a ball is a carrier. It dribbles one square in any direction, and then you choose which way it faces.',
        aim: [{ action: 'dribble', to: 'f6' }],
        answer: 'e5~f6:s',
        targets: ['f6'],
      },
      {
        start: CARRIER,
        order: 'Turn on the spot to face north',
        teaching:
          'A carrier cannot kick behind itself, so its facing matters. Pick it, then an arrow. North is where White’s goal is.',
        aim: [{ action: 'face', facing: 'n' }],
        answer: 'e5:n',
      },
    ],
  },
  {
    name: 'passing',
    title: 'Passing',
    summary: 'The ball goes as far as you like, along a line.',
    lowestRow: 4,
    tasks: [
      {
        start: '10/4P5/10/10/P3P3P1/10/10/10/P3P3P1/10/10/10/10/10 w e5:s',
        order: 'Pass to i9',
        teaching:
          'A carrier kicks any distance ahead, diagonally ahead or sideways. The teammate on e2 is behind it, and out of its view.',
        aim: [{ action: 'pass', to: 'i9' }],
        answer: 'e5>i9:s',
        targets: ['i9'],
      },
      {
        start: CARRIER,
        order: 'Kick the ball to a9',
        teaching: 'A pass into space leaves the ball loose, for whichever side gets there first.',
        aim: [{ action: 'kick', to: 'a9' }],
        answer: 'e5*a9',
        targets: ['a9'],
      },
    ],
  },
  {
    name: 'chips',
    title: 'Chips',
    summary: 'Over any piece but one that stands right beside you.',
    lowestRow: 4,
    tasks: [
      {
        start: '10/10/10/10/1P1pPp2P1/10/4p5/10/4P5/10/10/9p/10/10 w e5:s',
        order: 'Find a teammate',
        teaching:
          'A piece right beside the kicker blocks that line. The ball flies over any that is further off, and that is a chip.',
        aim: [{ action: 'pass' }],
        answer: 'e5>e9:s',
      },
    ],
  },
  {
    name: 'collects',
    title: 'Pickups and collects',
    summary: 'Two ways to get to a loose ball.',
    lowestRow: 3,
    tasks: [
      {
        start: '10/10/10/10/4P5/10/10/10/10/10/10/10/10/10 w e7',
        order: 'Pick up the ball',
        teaching:
          'Run onto a loose ball, and in the same turn you make one follow-up: a dribble, a kick, or a choice of facing.',
        aim: [{ action: 'move', to: 'e7' }],
        answer: 'e5-e7,e7~f8:s',
        targets: ['e7'],
      },
      {
        start: '10/10/10/10/4P5/10/10/3P6/10/10/10/10/10/10 w e5:s',
        order: 'Kick beside d8, and collect',
        teaching:
          'No line leads to your teammate. Kick to a square beside it, and it may step onto the ball in the same turn.',
        aim: [{ action: 'collect' }],
        answer: 'e5*e9,d8<-e9:s',
        targets: ['c7', 'e7', 'e8', 'e9'],
      },
    ],
  },
  {
    name: 'one-twos',
    title: 'One-twos',
    summary: 'Two kicks in one turn go round a marker.',
    lowestRow: 4,
    tasks: [
      {
        start: '10/10/10/10/4P5/4p5/10/10/P3P5/10/10/9p/10/10 w e5:s',
        order: 'Pass to e9, by way of a9',
        teaching:
          'The receiver of a pass may kick again at once: pick its target in place of a facing. Only one of the kicks may be a chip.',
        aim: [{ action: 'pass', to: 'e9' }],
        answer: 'e5>a9,a9>e9:s',
        targets: ['e9'],
      },
    ],
  },
];
