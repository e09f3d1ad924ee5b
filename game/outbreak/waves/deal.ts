// A run's waves. Each is a level, which the seed deals from the pieces.
import { createRandom, nextFloat, nextIndex, pick, type Random, shuffled } from '../../engine/random';
import { actOf, isBossWave, titleOf } from '../course';
import { cellsOf } from '../lattice/picture';
import { type BoardText, type LatticeText, type Level, levelSchema, SHIP_IDS } from '../level';
import { FIELD } from '../measures';
import type { State } from '../state';
import { ARMOUR } from './armour';
import { LAYOUTS, PIECES, type Slot } from './pieces';

type Deal = Pick<State, 'wave' | 'tuning'> & { random: Random; initials: string[] };

const happens = ({ random }: Deal, percent: number): boolean => 100 * nextFloat(random) < percent;

/** The percent chance of something that first comes in one wave, and is less usual after it. */
const chanceFrom = ({ wave }: Deal, first: number, later: number): number =>
  wave < first ? 0 : wave === first ? 70 : later;

/** Gives a picture's letters other elements, and may turn it round. `x` is its stem, which gets `stemSign`. */
function paint({ random, initials }: Deal, rows: readonly string[], stemSign: string): string[][] {
  const [own = 'a', ...others] = shuffled(random, initials);
  const [b = own, g = b, s = b] = others;
  const letters: Record<string, string> = { x: own + stemSign, a: own, b, g, s };
  const isMirrored = nextFloat(random) < 0.5;
  return rows.map((row) => {
    const cells = cellsOf(row.replaceAll(/[xabgs]/g, (letter) => letters[letter] ?? letter));
    return isMirrored ? cells.reverse() : cells;
  });
}

/** Changes one plain molecule of the lower half. */
function sprinkle({ random }: Deal, cells: string[][], change: (cell: string) => string): void {
  const places = cells
    .slice(cells.length >> 1)
    .flatMap((row) => row.flatMap((cell, index) => (/^[abgs]$/.test(cell) ? [{ row, index, cell }] : [])));
  const place = places[nextIndex(random, places.length)];
  if (place) place.row[place.index] = change(place.cell);
}

function motionOf(deal: Deal, { room }: Slot): LatticeText['motion'] {
  if (!happens(deal, chanceFrom(deal, 6, 35) + (deal.wave === 3 ? 35 : 0) + deal.tuning.motionChance))
    return undefined;
  const side = pick(deal.random, [-1, 1]);
  const seconds = 5 + nextIndex(deal.random, 3);
  return happens(deal, 50)
    ? { kind: 'slide', reach: side * room, seconds }
    : { kind: 'swing', reach: side * Math.round(room / 8), seconds };
}

function dealLattice(deal: Deal, slot: Slot, rows: readonly string[]): LatticeText {
  const { tuning, random } = deal;
  const isArmoured = happens(deal, chanceFrom(deal, 5, 4 * deal.wave) + tuning.armourChance);
  const mutates = happens(deal, chanceFrom(deal, 7, 20) + tuning.growthChance / 2);
  const cells = paint(deal, rows, isArmoured ? '+' : mutates ? '?' : '');
  if (happens(deal, chanceFrom(deal, 3, 20))) sprinkle(deal, cells, (cell) => `${cell}!`);
  if (happens(deal, chanceFrom(deal, 2, 15))) sprinkle(deal, cells, () => '*');
  if (happens(deal, chanceFrom(deal, 9, 35) + tuning.growthChance))
    sprinkle(deal, cells, (cell) => `${cell}~`);
  const y = slot.y + nextIndex(random, 30);
  return { rows: cells.map((row) => row.join(' ')), x: slot.x, y, motion: motionOf(deal, slot) };
}

function dealLattices(deal: Deal): LatticeText[] {
  const { random, wave, tuning } = deal;
  const isMirrored = nextFloat(random) < 0.5;
  const used = new Set<unknown>();
  return pick(random, LAYOUTS).map((slot) => {
    const hasInert = happens(deal, (wave < 2 ? 0 : 20 + 6 * wave) + tuning.inertChance);
    const fitting = shuffled(random, PIECES[slot.size]).filter(
      (rows) => rows.join().includes('o') === hasInert,
    );
    const rows = fitting.find((each) => !used.has(each)) ?? fitting[0] ?? [];
    used.add(rows);
    return dealLattice(deal, isMirrored ? { ...slot, x: FIELD.width - slot.x } : slot, rows);
  });
}

function dealDrops({ random, wave, tuning }: Deal, isFirstBoard: boolean): BoardText['drops'] {
  const stream = (
    kind: 'molecule' | 'blocker' | 'powerup',
    from: number,
    span: number,
    usual: number,
    percent: number,
  ): NonNullable<BoardText['drops']> => {
    const count = Math.round((usual * percent) / 100);
    const x = Array.from({ length: count }, () => 90 + nextIndex(random, FIELD.width - 180));
    return count > 0 ? [{ kind, from, gap: Math.ceil(span / count), x }] : [];
  };
  if (wave === 1) return [];
  return [
    ...stream('powerup', 1, 12, wave % 2 === 0 && isFirstBoard ? 1 : 0.4, tuning.hazards),
    ...stream('blocker', 4, 18, 1 + actOf(wave), tuning.hazards),
    ...stream('molecule', 2, 20, 2 + actOf(wave), isBossWave(wave) ? 0 : tuning.looseMolecules),
  ];
}

export function dealWave({ seed, wave, tuning }: State): Level {
  const random = createRandom(seed, `deal ${wave}`);
  const count = Math.min(tuning.elements, actOf(wave) === 0 ? 3 : 4);
  const deal = { wave, tuning, random, initials: shuffled(random, [...'abgs']).slice(0, count) };
  const pressure = {
    sink: Math.round(4 + wave + 0.15 * wave * wave),
    jolt: Math.round(3 * wave + 0.45 * wave * wave),
  };
  const ship = isBossWave(wave) ? SHIP_IDS[actOf(wave)] : undefined;
  const wear = (worn: LatticeText): LatticeText => ({
    ...worn,
    rows: paint(deal, worn.rows, '').map((row) => row.join(' ')),
  });
  const boards = (ship ? ARMOUR[ship].map((worn) => worn.map(wear)) : [dealLattices(deal)]).map(
    (lattices, index) => ({
      lattices,
      ...(ship ? { sink: 5, jolt: wave } : pressure),
      drops: dealDrops(deal, index === 0),
    }),
  );
  return levelSchema.parse({ name: titleOf(wave), ship, boards });
}
