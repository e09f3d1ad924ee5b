// Each picture is drawn as it falls, so its last row comes first. A letter is a molecule, and like letters are of
// one element. Capitals that touch are bonded. Two characters make one molecule's width.
import { distance, type Point } from '../../engine/math';

const COLUMN = 30;
const ROW = 52;
const BOND_LENGTH = 61;

interface Member extends Point {
  /** Which of the formation's elements it has, from 0. */
  role: number;
  /** The indices of those that it is bonded to. */
  bonds: number[];
}

export interface Formation {
  /** The first and last waves that it can be in. */
  waves: readonly [first: number, last: number];
  /** How far it swings to either side. */
  sway: number;
  /** Relative to the middle of its last row. */
  members: Member[];
  halfWidth: number;
  height: number;
  /** The shots that it takes with bare atoms. */
  shots: number;
}

function formation(waves: Formation['waves'], sway: number, ...rows: string[]): Formation {
  const width = Math.max(...rows.map((row) => row.trimEnd().length)) - 1;
  const letters = rows.flatMap((row, down) =>
    [...row].flatMap((letter, across) =>
      letter === ' ' ? [] : { letter, x: (across - width / 2) * COLUMN, y: (down + 1 - rows.length) * ROW },
    ),
  );
  const isBonded = ({ letter }: { letter: string }): boolean => letter < 'a';
  const members = letters.map((own): Member => {
    const bonds = letters.flatMap((other, index) =>
      other !== own && isBonded(own) && isBonded(other) && distance(own, other) < BOND_LENGTH ? index : [],
    );
    return { x: own.x, y: own.y, role: 'abcd'.indexOf(own.letter.toLowerCase()), bonds };
  });

  const taken = new Set<Member>();
  const take = (member: Member): void => {
    taken.add(member);
    for (const [index, other] of members.entries())
      if (member.bonds.includes(index) && other.role === member.role && !taken.has(other)) take(other);
  };
  const shots = members.filter((member) => !taken.has(member) && (take(member), true)).length;
  return { waves, sway, members, halfWidth: (width * COLUMN) / 2, height: rows.length * ROW, shots };
}

const EVER = Infinity;

// prettier-ignore
export const FORMATIONS = {
  single:    formation([1, 2],    0,  'a'),
  drifter:   formation([1, 7],    60, 'a'),
  pair:      formation([1, 3],    0,  'a     b'),
  row:       formation([1, 3],    20, 'a    b    a'),
  slope:     formation([1, 6],    0,  'a', '    b', '        c'),
  chevron:   formation([2, 7],    30, 'a           a', '   b     b', '      c'),
  column:    formation([2, EVER], 45, 'a', '', 'b', '', 'c'),
  guarded:   formation([2, EVER], 0,  '   a', '', 'b  c  b'),
  twins:     formation([3, 7],    30, 'A A'),
  triad:     formation([3, EVER], 40, 'A A', ' A'),
  rod:       formation([3, 8],    15, 'A A A B B'),
  crown:     formation([3, EVER], 20, 'A A A', ' B B'),
  diamond:   formation([3, EVER], 35, ' A', 'A A', ' B'),
  wings:     formation([5, EVER], 25, 'A A     B B', ' A   c   B'),
  flower:    formation([5, EVER], 25, ' A A', 'A B A', ' A A'),
  snake:     formation([5, EVER], 55, 'A', ' A', 'B', ' B', 'C', ' C'),
  shelter:   formation([5, EVER], 0,  ' A A A', '  A A', '', 'b  c  b'),
  bridge:    formation([6, EVER], 10, 'A A B B B C C', ' A         C'),
  swarm:     formation([6, EVER], 70, 'a     b', '   c', 'd     a'),
  layers:    formation([7, EVER], 20, 'A A A A', ' B B B', '  C C', '   D'),
  hourglass: formation([9, EVER], 45, 'A A A', ' A A', '  B', ' C C', 'C C C'),
  quilt:     formation([9, EVER], 15, 'A A B B', ' A C B', 'D C C D'),
  wall:      formation([9, EVER], 0,  'A A A B B C C C D D'),
  comet:     formation([9, EVER], 80, ' a', '', ' b', '', 'C C', ' C'),
};

export type FormationId = keyof typeof FORMATIONS;

/** By its name, or from a level's own picture. */
export function formationOf(shape: FormationId | string[]): Formation {
  return typeof shape === 'string' ? FORMATIONS[shape] : formation([0, 0], 0, ...shape);
}
