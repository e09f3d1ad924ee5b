import type { LevelText } from './level';
import type { Briefing } from './state';

export function briefingOf({ name, tip, ship, boards, shots }: LevelText): Briefing {
  const rows = boards.flatMap(({ lattices }) => lattices).flatMap((lattice) => lattice.rows);
  const rescues = rows.join().split('@').length - 1;
  const aim = ship ? { bosses: 1 } : rescues > 0 ? { rescues } : { boards: boards.length };
  const limit = shots ? { shots } : !ship && boards.some(({ sink }) => sink) ? { breaches: 0 } : {};
  return { name, goal: { ...aim, ...limit }, ...(tip && { tip }) };
}
