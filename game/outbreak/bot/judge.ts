// What a shot is worth to a bot.
import { sumOf } from '../../engine/math';
import { type Forecast, forecast, type Obstacle, obstaclesOf, targetOf } from '../forecast';
import { type Haul, haulOf } from '../haul';
import { GOOD_CUT } from '../hits';
import { Graph } from '../lattice/graph';
import { LINE } from '../measures';
import type { Rehearsal } from '../rehearsal';
import type { Atom, Molecule, State } from '../state';
import type { Skill } from './skills';

/** A molecule that falls is worth 1. */
const WORTH = { wrong: -3, miss: -2, crack: 0.4, part: 12, blocker: 3, captive: 15, lowness: 3 } as const;
const WIDEST_AIM = 72;

type Found = { y: number; strain: string };

export interface Aim {
  degrees: number;
  /** On average, given the error of its aim. */
  worth: number;
}

/** One look at the sky. It keeps what it has worked out, so make a new one once the sky has changed. */
export class Judge {
  private readonly obstacles: Obstacle[];
  private readonly graph: Graph;
  private readonly views = new Map<number, Forecast[]>();
  private readonly worths = new Map<Atom, Map<Molecule, number>>();

  constructor(
    private readonly state: State,
    private readonly skill: Skill,
  ) {
    this.obstacles = obstaclesOf(state);
    this.graph = new Graph(state);
  }

  /** Whatever is low is pressing. One who sees cuts would rather leave the rest to fall. */
  private worthOfCatch(taken: readonly Found[], fallen: readonly Found[]): number {
    const urgency = ({ y }: Found): number => {
      const lowness = Math.max(0, (2 * y) / LINE - 1);
      return WORTH.lowness * lowness * lowness * lowness;
    };
    if (!this.skill.seesCuts) return 0.5 * taken.length + sumOf(taken, urgency);
    const rescues = fallen.filter(({ strain }) => strain === 'captive').length;
    const size = fallen.length >= GOOD_CUT ? taken.length / 2 + fallen.length : 0.5 + 0.1 * taken.length;
    return size + sumOf(taken, urgency) + sumOf(fallen, urgency) + WORTH.captive * rescues;
  }

  /** Cracking armour is worth a share of what the next hit would bring. */
  private worthOfHaul({ taken, cracked, fallen }: Haul): number {
    const worth = this.worthOfCatch([...taken], fallen);
    if (cracked.length === 0) return worth;
    const later = this.graph.unheld(new Set([...taken, ...cracked]));
    return Math.max(worth, WORTH.crack * this.worthOfCatch(cracked, later));
  }

  worthOfTarget(atom: Atom | null, { kind, id, body }: Obstacle): number {
    if (kind === 'anchor') return this.worthOfCatch([], this.graph.unheld(new Set(), [id]));
    if (kind !== 'molecule' || !atom) return kind === 'part' ? WORTH.part : WORTH.blocker;
    const known = this.worths.get(atom) ?? new Map<Molecule, number>();
    this.worths.set(atom, known);
    const molecule = body as Molecule;
    if (!known.has(molecule)) {
      const haul = haulOf(this.state, this.graph, atom, molecule, false);
      const worth = this.worthOfHaul(haul);
      known.set(molecule, worth);
      // Without a burst or an arc, a hit anywhere on a group comes to the same.
      if (haul.bursts.length + haul.arcs.length === 0)
        for (const each of haul.taken) if (each.element === molecule.element) known.set(each, worth);
    }
    return known.get(molecule) ?? 0;
  }

  worthOfRehearsal({ hits, bond }: Rehearsal): number {
    if (hits.length === 0) return bond ? WORTH.wrong : WORTH.miss;
    return sumOf(hits, ({ caught, fallen, target, isBanked }) => {
      const own =
        target === 'weak point' || target === 'armour'
          ? WORTH.part
          : target === 'blocker'
            ? WORTH.blocker
            : 0;
      return (own + this.worthOfCatch(caught, fallen)) * (isBanked ? Math.max(1, this.skill.bankWorth) : 1);
    });
  }

  /** What lies at each whole degree of aim from a place, from the left. */
  viewFrom(x: number): Forecast[] {
    const { state, obstacles, skill } = this;
    const limit = Math.min(WIDEST_AIM, state.tuning.aimLimit);
    const view =
      this.views.get(x) ??
      Array.from({ length: 2 * limit + 1 }, (_, index) =>
        forecast(state, obstacles, x, index - limit, skill.banks),
      );
    this.views.set(x, view);
    return view;
  }

  /** The aims from a place that are better than those beside them, best first. */
  aimsFrom(x: number, atom: Atom): Aim[] {
    const { state, skill } = this;
    const view = this.viewFrom(x);
    const worths = view.map((shot) => {
      const target = targetOf(state, atom, shot);
      if (!target) return shot.met[0]?.kind === 'molecule' ? WORTH.wrong : WORTH.miss;
      return this.worthOfTarget(atom, target) * (shot.banks > 0 ? skill.bankWorth : 1);
    });
    const span = Math.ceil(2 * skill.aimError);
    const means = worths.map((_, index) => {
      let sum = 0;
      // A triangle stands in for the bell curve.
      for (let off = -span; off <= span; off++)
        sum += (worths[index + off] ?? WORTH.miss) * (span + 1 - Math.abs(off));
      return sum / (span + 1) / (span + 1);
    });
    return means
      .flatMap((worth, index) =>
        worth >= (means[index - 1] ?? -Infinity) && worth > (means[index + 1] ?? -Infinity)
          ? [{ degrees: index - (view.length - 1) / 2, worth }]
          : [],
      )
      .sort((a, b) => b.worth - a.worth);
  }
}
