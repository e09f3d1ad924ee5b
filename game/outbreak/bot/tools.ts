// Shots with a shield, a wild atom or a powerup. A bot tries a few aims, and reads the aim line as a player would.
import { clamp, degreesToward, distance } from '../../engine/math';
import { SHIELDS } from '../../elements/elements';
import { isBlenderFull } from '../blender';
import type { Command } from '../commands';
import { isTarget, type Obstacle, obstaclesOf } from '../forecast';
import { MAX_CHARGES, SHOOTER, SHOT_SPEED } from '../measures';
import { rehearse } from '../rehearsal';
import type { Atom, State } from '../state';
import type { Aim, Judge } from './judge';
import type { Skill, Tool } from './skills';

/** Degrees off the best target at which each is tried. Lota is aimed past it, and Theta's outer atoms at it. */
const OFFSETS = { plain: [0], lota: [-16, -8, 8, 16], theta: [-9, 0, 9] } as const;

export interface Use {
  tool: Tool;
  press: Command;
  /** What is then on the gun; null for a powerup. */
  atom: Atom | null;
  /** How much better than a bare atom it must do. */
  price: number;
}

export function usesFor(state: State, atom: Atom): Use[] {
  const uses = SHIELDS.filter((shield) => state.charges[shield] > 0 && !atom.shields.includes(shield)).map(
    (shield): Use => ({
      tool: shield,
      press: { type: 'shield', shield },
      atom: { ...atom, shields: [...atom.shields, shield] },
      price: state.charges[shield] === MAX_CHARGES ? 2 : 5,
    }),
  );
  if (isBlenderFull(state) && !atom.isWild)
    uses.push({ tool: 'blender', press: { type: 'blend' }, atom: { ...atom, isWild: true }, price: 4 });
  if (state.heldPowerups > 0) uses.push({ tool: 'powerups', press: { type: 'load' }, atom: null, price: 6 });
  return uses;
}

/** The aim that meets a moving target, whatever is in the way. */
function aimAt({ shooter }: State, target: Obstacle): number {
  const ticks = (distance({ x: shooter.x, y: SHOOTER.y }, target) - SHOOTER.barrel) / SHOT_SPEED;
  const up = SHOOTER.y - target.y - target.vy * ticks;
  return Math.round(degreesToward(target.x + target.vx * ticks - shooter.x, Math.max(1, up)));
}

/** The two most valuable things that an atom or a powerup could hit, of different worth. */
function prizesFor(state: State, judge: Judge, atom: Atom | null): Obstacle[] {
  const prizes = new Map<number, Obstacle>();
  for (const each of obstaclesOf(state, true))
    if (isTarget(state, atom, each)) prizes.set(judge.worthOfTarget(atom, each), each);
  return [...prizes]
    .sort((a, b) => b[0] - a[0])
    .slice(0, 2)
    .map(([, each]) => each);
}

/** The best aim from where the shooter stands. `bare` is the atom without the tool, and `any` one that matches all. */
export function aimWith(
  state: State,
  judge: Judge,
  skill: Skill,
  { tool, atom }: Use,
  bare: Atom,
  any: Atom,
): Aim {
  const { aimLimit } = state.tuning;
  const offsets = tool === 'lota' || tool === 'theta' ? OFFSETS[tool] : OFFSETS.plain;
  const seeks = !atom ? null : tool === 'eta' || tool === 'lota' ? bare : any;
  const direct = prizesFor(state, judge, seeks).slice(0, tool === 'lota' ? 1 : 2);
  // These need a clear line to something, and reach the prize from there.
  const open =
    tool === 'zeta'
      ? judge.aimsFrom(state.shooter.x, bare).slice(0, 4)
      : tool === 'blender'
        ? judge.aimsFrom(state.shooter.x, atom ?? any).slice(0, 2)
        : [];
  const aims = [
    ...direct.flatMap((each) => offsets.map((off) => aimAt(state, each) + off)),
    ...open.map(({ degrees }) => degrees),
  ];
  const changes = atom ? { loaded: atom, isPowerupLoaded: false } : { isPowerupLoaded: true };
  const worthAt = (degrees: number): number => judge.worthOfRehearsal(rehearse(state, degrees, changes));
  const [best] = [...new Set(aims.map((degrees) => clamp(degrees, -aimLimit, aimLimit)))]
    .map((degrees) => ({ degrees, worth: worthAt(degrees) }))
    .sort((a, b) => b.worth - a.worth);
  if (!best || best.worth <= 0) return { degrees: 0, worth: 0 };
  const slip = Math.ceil(skill.aimError);
  return {
    degrees: best.degrees,
    worth: (2 * best.worth + worthAt(best.degrees - slip) + worthAt(best.degrees + slip)) / 4,
  };
}
