// All that a hit would take, and all that would then fall.
import { distance, type Point } from '../engine/math';
import type { Hit } from './commands';
import type { Graph } from './lattice/graph';
import { isInSky } from './sky';
import type { Atom, Molecule, State } from './state';
import { hasElement, isLive } from './strains';

const ARC_REACH = 135;
/** A hit that takes this many may burst. */
const BURSTING_CATCH = 3;

export interface Haul extends Pick<Hit, 'arcs' | 'bursts'> {
  taken: Set<Molecule>;
  cracked: Molecule[];
  fallen: Molecule[];
}

export const emptyHaul = (): Haul => ({ taken: new Set(), cracked: [], fallen: [], arcs: [], bursts: [] });

function near({ molecules }: State, place: Point, reach: number, { taken }: Haul): Molecule[] {
  return molecules.filter(
    (each) =>
      isInSky(each) && each.strain !== 'captive' && distance(each, place) <= reach && !taken.has(each),
  );
}

export function burst(state: State, haul: Haul, { x, y }: Point, radius: number): void {
  if (radius === 0) return;
  haul.bursts.push({ x, y, radius });
  for (const each of near(state, { x, y }, radius, haul)) haul.taken.add(each);
}

/** An arc jumps to the molecule whose loss drops the most, and of equals to the nearest. */
function arc(state: State, graph: Graph, haul: Haul, from: Molecule): Molecule | undefined {
  const [best] = near(state, from, ARC_REACH, haul)
    .filter(isLive)
    .map((to) => ({ to, falls: graph.unheld(new Set(haul.taken).add(to)).length }))
    .sort((a, b) => b.falls - a.falls || distance(a.to, from) - distance(b.to, from));
  if (!best) return undefined;
  haul.taken.add(best.to);
  haul.arcs.push([
    { x: from.x, y: from.y },
    { x: best.to.x, y: best.to.y },
  ]);
  return best.to;
}

/** Sets off what is volatile among the taken, and finds what falls. */
export function finishHaul(state: State, graph: Graph, haul: Haul, lostAnchors?: readonly number[]): Haul {
  for (const each of haul.taken)
    if (each.strain === 'volatile') burst(state, haul, each, state.tuning.volatileBurst);
  haul.cracked = haul.cracked.filter((each) => !haul.taken.has(each));
  haul.fallen = graph.unheld(haul.taken, lostAnchors);
  return haul;
}

export function haulOf(state: State, graph: Graph, atom: Atom, hit: Molecule, isBanked: boolean): Haul {
  const { tuning } = state;
  const haul = emptyHaul();
  const element = hasElement(hit) ? hit.element : atom.element;
  const passes = (each: Molecule): boolean => (hasElement(each) ? each.element === element : isLive(each));
  for (const each of graph.spread([hit], passes))
    if (each.strain === 'armoured' && !tuning.breaksArmour) haul.cracked.push(each);
    else haul.taken.add(each);

  const count = haul.taken.size;
  if (tuning.catalyses || tuning.dissolvesInert) {
    const beside = [...haul.taken].flatMap((each) => graph.bondedTo(each)).filter((each) => !passes(each));
    const inert = tuning.dissolvesInert ? beside.filter(({ strain }) => strain === 'inert') : [];
    for (const each of [...beside.filter(isLive).slice(0, tuning.catalyses), ...inert]) haul.taken.add(each);
  }
  const jumps = (atom.shields.includes('zeta') ? tuning.arcs : 0) + (isBanked ? tuning.bankArcs : 0);
  for (let from: Molecule | undefined = hit; from && haul.arcs.length < jumps;)
    from = arc(state, graph, haul, from);
  burst(state, haul, hit, atom.isWild ? tuning.wildBurst : count >= BURSTING_CATCH ? tuning.clusterBurst : 0);
  return finishHaul(state, graph, haul);
}
