import type { Level } from '../level';
import { firstDrops } from './01-first-drops';
import { twoStrains } from './02-two-strains';
import { steadyNow } from './03-steady-now';
import { growingBonds } from './04-growing-bonds';
import { seaWall } from './05-sea-wall';
import { crystalRain } from './06-crystal-rain';
import { minesweeper } from './07-minesweeper';
import { skewer } from './08-skewer';
import { noBeta } from './09-no-beta';
import { theSeeder } from './10-the-seeder';
import { frozenTreads } from './11-frozen-treads';
import { plumbLine } from './12-plumb-line';
import { slidingDoors } from './13-sliding-doors';
import { moths } from './14-moths';
import { threeShots } from './15-three-shots';
import { whiteout } from './16-whiteout';
import { forkedLightning } from './17-forked-lightning';
import { slalom } from './18-slalom';
import { farSide } from './19-far-side';
import { theWarden } from './20-the-warden';
import { highWire } from './21-high-wire';
import { chimney } from './22-chimney';
import { demolition } from './23-demolition';
import { buckshot } from './24-buckshot';
import { hailstorm } from './25-hailstorm';
import { keystone } from './26-keystone';
import { ambush } from './27-ambush';
import { fullMetal } from './28-full-metal';
import { lastStand } from './29-last-stand';
import { theSerpent } from './30-the-serpent';

const LEVELS_IN_CHAPTER = 10;

// prettier-ignore
export const LEVELS: readonly Level[] = [
  firstDrops, twoStrains, steadyNow, growingBonds, seaWall,
  crystalRain, minesweeper, skewer, noBeta, theSeeder,
  frozenTreads, plumbLine, slidingDoors, moths, threeShots,
  whiteout, forkedLightning, slalom, farSide, theWarden,
  highWire, chimney, demolition, buckshot, hailstorm,
  keystone, ambush, fullMetal, lastStand, theSerpent,
];

/** From 0, as acts are. */
export function chapterOf(number: number): number {
  return Math.floor((number - 1) / LEVELS_IN_CHAPTER);
}

export function levelOf({ level }: { level: number }): Level | undefined {
  return LEVELS[level - 1];
}
