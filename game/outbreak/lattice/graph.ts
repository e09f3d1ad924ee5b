import type { Molecule, State } from '../state';

/** The bonds as they are now, to follow. It is scratch space, never part of a state. */
export class Graph {
  private readonly neighbours = new Map<Molecule, Molecule[]>();

  constructor(private readonly state: State) {
    const byId = new Map<number, Molecule>();
    for (const each of state.molecules) if (!each.gone) byId.set(each.id, each);
    for (const each of byId.values()) {
      const bonded: Molecule[] = [];
      for (const id of each.bonds) {
        const other = byId.get(id);
        if (other) bonded.push(other);
      }
      this.neighbours.set(each, bonded);
    }
  }

  bondedTo(molecule: Molecule): readonly Molecule[] {
    return this.neighbours.get(molecule) ?? [];
  }

  /** Some molecules, and all that can be reached from them through those that `passes` accepts, nearest first. */
  spread(from: Iterable<Molecule>, passes: (molecule: Molecule) => boolean): Set<Molecule> {
    const reached = new Set(from);
    // A set's loop also visits what is added on the way.
    for (const molecule of reached)
      for (const other of this.bondedTo(molecule)) if (passes(other)) reached.add(other);
    return reached;
  }

  /** What would have no way to an anchor, without some molecules and without the anchors that have these ids. */
  unheld(without: ReadonlySet<Molecule>, lostAnchors: readonly number[] = []): Molecule[] {
    const hooks = this.state.anchors
      .filter(({ id, gone }) => !gone && !lostAnchors.includes(id))
      .map(({ id }) => id);
    const hanging = this.state.molecules.filter((each) => each.cell && !each.gone && !without.has(each));
    const roots = hanging.filter(({ bonds }) => hooks.some((id) => bonds.includes(id)));
    const held = this.spread(roots, (each) => !without.has(each));
    return hanging.filter((each) => !held.has(each));
  }
}
