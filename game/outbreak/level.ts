// The one format of a level, which the campaign, a run's waves and the editor all use.
import * as z from 'zod';
import { SHIELDS } from '../elements/elements';
import { GUN_IDS } from './guns';
import { CELL_PATTERN, cellsOf, readPicture, type Spot, unheldIn } from './lattice/picture';
import { FIELD, MAX_CHARGES, MAX_POWERUPS } from './measures';
import { TWIST_IDS } from './settings';
import { isLive } from './strains';

const MAX_ROWS = 40;
const MAX_COLUMNS = 15;

/** Boards in a level; and in a board, lattices, streams of drops, molecules and anchors, and spreading molecules. */
export const MOST = { boards: 6, lattices: 8, drops: 6, cells: 160, spreading: 8 } as const;
/** Seconds. A level from the editor has at most this long, which bounds its cost to replay. */
export const LONGEST = 600;
export const SHIP_IDS = ['seeder', 'warden', 'serpent'] as const;

const whole = (least: number, most: number): z.ZodInt =>
  z
    .int({
      error: ({ path = [] }) =>
        `A level’s “${String(path.findLast((key) => typeof key === 'string'))}” must be from ${least} to ${most}.`,
    })
    .min(least)
    .max(most);

const words = (noun: string, most: number): z.ZodString =>
  z
    .string()
    .max(most, `A level’s ${noun} can have at most ${most} characters.`)
    .regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, `A level’s ${noun} cannot hold control characters.`);

const row = z
  .string()
  .max(4 * MAX_COLUMNS, { abort: true })
  .refine((text) => text.replace(CELL_PATTERN, '').trim() === '', 'A row has a sign that means nothing.')
  .refine((text) => cellsOf(text).length <= MAX_COLUMNS, `A row has more than ${MAX_COLUMNS} cells.`);

const isOnGrid = (rows: string[]): boolean =>
  rows.every((text, index) => (cellsOf(text).length + cellsOf(rows[0] ?? '').length + index) % 2 === 0);

const picture = z
  .array(row)
  .min(1)
  .max(MAX_ROWS, { error: `A lattice has more than ${MAX_ROWS} rows.`, abort: true })
  .refine(isOnGrid, { error: 'Rows must have an odd and an even number of cells by turns.', abort: true });

const motion = z.strictObject({
  kind: z.enum(['still', 'swing', 'turn', 'slide']),
  /** The degrees of a swing, or the length of a slide, to either side. Its sign is the way that any motion starts. */
  reach: whole(-300, 300).default(1),
  /** For a swing or slide there and back, or for a whole turn. */
  seconds: whole(2, 60).default(6),
});

const lattice = z.strictObject({
  rows: picture,
  /** Of the middle of its first row. One that starts above the field is brought in by the sink. */
  x: whole(0, FIELD.width).default(FIELD.width / 2),
  y: whole(-1200, 760).default(130),
  motion: motion.prefault({ kind: 'still' }),
  /** It never sinks, as for a wall. */
  isFixed: z.boolean().default(false),
  /** The index of the ship's part that wears it. */
  part: whole(0, 8).optional(),
});

/** Things that fall loose, at a steady beat, at each of `x` in turn. */
const stream = z.strictObject({
  kind: z.enum(['molecule', 'blocker', 'powerup']),
  /** Seconds. */
  from: whole(0, 180),
  gap: whole(1, 60).default(5),
  x: z
    .array(whole(45, FIELD.width - 45))
    .min(1)
    .max(40),
});

export const spotsIn = (lattices: readonly { rows: readonly string[] }[]): Spot[] =>
  lattices.flatMap(({ rows }) => readPicture(rows));

const board = z.strictObject({
  lattices: z
    .array(lattice)
    .max(MOST.lattices, `A board has more than ${MOST.lattices} lattices.`)
    .refine(
      (all) => spotsIn(all).length <= MOST.cells,
      `A board can have at most ${MOST.cells} molecules and anchors.`,
    )
    .refine(
      (all) => spotsIn(all).filter(({ kind }) => kind === 'spreading').length <= MOST.spreading,
      `A board can have at most ${MOST.spreading} spreading molecules.`,
    ),
  /** How far its lattices sink in a second, and for each shot that makes no good cut. */
  sink: whole(0, 60).default(0),
  jolt: whole(0, 120).default(0),
  drops: z.array(stream).max(MOST.drops).default([]),
});

/** A level within every bound, which may be unfinished. */
export const draftSchema = z.strictObject({
  name: words('name', 40),
  tip: words('tip', 100).optional(),
  /** Played in turn. With a ship, each is its armour in one phase. With a captive, freeing that wins the board. */
  boards: z.array(board).min(1).max(MOST.boards),
  ship: z.enum(SHIP_IDS).optional(),
  shots: whole(1, 99).optional(),
  seconds: whole(5, LONGEST).optional(),
  /** The initials of the first atoms. The rest are drawn from the elements in the sky. */
  atoms: z
    .string()
    .regex(/^[abgs]{0,20}$/)
    .default(''),
  gun: z.enum(GUN_IDS).default('cannon'),
  twist: z.enum(TWIST_IDS).default('none'),
  /** Charges of shields, powerups, and a full blender. */
  shields: z
    .array(z.enum(SHIELDS))
    .max(MAX_CHARGES * SHIELDS.length)
    .default([]),
  powerups: whole(0, MAX_POWERUPS).default(0),
  hasFullBlender: z.boolean().default(false),
});

export type Level = z.output<typeof draftSchema>;
export type Board = Level['boards'][number];

/** Why a board cannot be played, if it cannot. */
export function faultOf({ lattices }: Board): string | undefined {
  const pictures = lattices.map(({ rows }) => readPicture(rows));
  if (pictures.some((spots) => !spots.some(({ kind }) => kind === 'anchor')))
    return 'A lattice has no anchor.';
  if (pictures.some((spots) => unheldIn(spots).length > 0)) return 'A molecule has no way to an anchor.';
  if (!pictures.flat().some(({ kind }) => kind !== 'anchor' && isLive({ strain: kind })))
    return 'A board needs a molecule that an atom can take.';
}

/** A level that can be played. */
export const levelSchema = draftSchema.superRefine(({ boards }, context) => {
  const message = boards.map(faultOf).find(Boolean);
  if (message) context.addIssue({ code: 'custom', message });
});
export type Motion = z.output<typeof motion>;

/** As they are written, with defaults left out. */
export type LevelText = z.input<typeof levelSchema>;
export type BoardText = z.input<typeof board>;
export type LatticeText = z.input<typeof lattice>;
