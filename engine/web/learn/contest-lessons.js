// The later lessons: what the two sides do to each other.

/** @import { Lesson } from './lessons.js' */

/** @type {Lesson[]} */
export const CONTEST_LESSONS = [
  {
    name: 'tackles',
    title: 'Tackles',
    summary: 'Take the ball from the front or the side.',
    lowestRow: 5,
    tasks: [
      {
        start: '10/10/10/10/10/10/4Pp4/10/10/10/10/10/10/10 w f7:w',
        order: 'Take the ball',
        teaching:
          'A piece without a ball tackles a carrier beside it. The two change places, and you make one follow-up.',
        aim: [{ action: 'tackle' }],
        answer: 'e7xf7,f7~f8:s',
        targets: ['f7'],
      },
      {
        start: '10/10/10/10/10/10/4Pp4/10/10/10/10/10/10/10 w f7:e',
        order: 'Step round to f6',
        teaching:
          'Now the carrier has its back to you, and there is no tackle from the three squares behind it.',
        aim: [{ action: 'move', to: 'f6' }],
        answer: 'e7-f6',
        targets: ['f6'],
      },
      {
        start: '10/10/10/10/10/5P4/5p4/10/10/10/10/10/10/10 w f7:e',
        order: 'Now take the ball',
        teaching:
          'From its side you can tackle. A real opponent would have had a turn to get away.',
        aim: [{ action: 'tackle' }],
        answer: 'f6xf7,f7:s',
        targets: ['f7'],
      },
    ],
  },
  {
    name: 'offside',
    title: 'Offside',
    summary: 'No pass to a teammate beyond the dashed line.',
    lowestRow: 6,
    tasks: [
      {
        start: '10/10/10/10/10/10/4P5/4p5/10/4p1pP2/P9/10/10/10 w e7:s',
        order: 'Pass to the teammate who is onside',
        teaching:
          'A teammate is offside past both the kicker and the second-last opponent, the goalie counted. Level is onside.',
        aim: [{ action: 'pass' }],
        answer: 'e7>h10:s',
      },
    ],
  },
  {
    name: 'goalie',
    title: 'The goalie',
    summary: 'It waits in its circle until you need it.',
    lowestRow: 1,
    tasks: [
      {
        start: '10/10/10/10/10/10/10/10/10/10/10/10/10/10 w j14',
        order: 'Bring the goalie out to f4',
        teaching:
          'In its circle the goalie stops nothing. One turn puts it on any dot, and from then on it plays as the others do.',
        aim: [{ action: 'activate', to: 'f4' }],
        answer: 'Gw@f4',
        targets: ['f4'],
      },
      {
        start: '10/10/10/5G4/10/10/10/10/10/10/10/10/10/10 w j14',
        order: 'Send it back to its circle',
        teaching: 'From the same squares it can return, ready to come out somewhere else.',
        aim: [{ action: 'return' }],
        answer: 'Gw^',
      },
    ],
  },
  {
    name: 'scoring',
    title: 'Scoring',
    summary: 'Shoot from the last five rows. The first goal wins.',
    lowestRow: 9,
    tasks: [
      {
        start: '10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:s',
        order: 'Score',
        teaching:
          'A shot is a kick into the goal from the opponent’s end, the darker five rows. The first goal wins the game.',
        aim: [{ action: 'shot' }],
        answer: 'e10*e14#',
      },
      {
        start: '10/10/10/10/10/10/10/10/10/10/4P1P3/4p5/10/10 w e11:e',
        order: 'Score with a one-two',
        teaching: 'Your own shot is blocked, but the second kick of a one-two may be a shot.',
        aim: [{ action: 'shot' }],
        answer: 'e11>g11,g11*g14#',
      },
      {
        start: '10/10/10/10/4P5/10/10/10/10/4P5/10/10/10/10 w e5:s',
        order: 'Pass to e10, facing the goal',
        teaching:
          'A kick from one end to the other ends the turn, so there is no one-two here. Line up a shot for the next.',
        aim: [{ action: 'pass', to: 'e10', facing: 's' }],
        answer: 'e5>e10:s',
        targets: ['e10'],
      },
    ],
  },
  {
    name: 'threats',
    title: 'Stopping a threat',
    summary: 'See the shot coming, and get in its way.',
    lowestRow: 1,
    tasks: [
      {
        start: '10/10/10/2p7/10/10/10/10/10/10/10/10/10/10 w c4:n',
        order: 'Stop the goal',
        teaching:
          'Black threatens to shoot along the red arrow. A goalie saves from any square on the ball’s way.',
        aim: 'safety',
        answer: 'Gw@e2',
      },
      {
        start: '10/10/1P8/2p7/10/10/10/9G/10/10/10/10/10/10 w c4:e',
        order: 'Stop the goal without your goalie',
        teaching:
          'Your goalie is far away, and you are behind the carrier. Any other piece stops a shot only from right beside the shooter.',
        aim: 'safety',
        answer: 'b3-d3',
      },
    ],
  },
];
