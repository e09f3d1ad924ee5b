import { atom } from 'jotai';
import type { Point } from '@/game/engine/math';
import { at } from '@/game/island/at';
import type { Command } from '@/game/island/commands';
import { whyNot } from '@/game/island/orders';
import { idsOf } from '@/game/island/piles';
import { type Card, HUMAN, type State } from '@/game/island/state';
import { asSeat } from '@/game/island/table';
import { spareOf } from '@/game/island/towns';
import { playSound } from '@/lib/client/audio/synth';
import type { Controls } from '@/lib/client/input/controls';
import type { Input } from '@/lib/client/input/input';
import { store } from '@/lib/client/store';
import { layOut } from '../art/layout';
import { PICK } from '../sounds';
import { townToward } from './town-toward';

const WAYS: Partial<Record<string, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

interface Selection {
  /** The open town, whose cards are selected. Without one, they are the hand's. */
  town: number | null;
  /** Ids, in the order of selecting. */
  cards: number[];
  /** Whether the whole pile was selected at once. If so, picking one card selects only that card. */
  isWhole: boolean;
}

/** Cards on their way from where they are shown: to a town, or without one back to their place. */
interface Toss {
  cards: Card[];
  town: number | null;
}

const NOTHING: Selection = { town: null, cards: [], isWhole: false };

/** The cards that can be picked from a town, or without one from the hand. */
export function pileOf(state: State, seat: number, town: number | null): Card[] {
  return town === null ? at(state.players, seat).hand : spareOf(at(state.towns, town));
}

/** What the player has picked up and is pointing at. Mouse, finger, keys and gamepad all work on it. */
export class IslandControls implements Controls<State, Command> {
  readonly selectionAtom = atom(NOTHING);
  /** The town under the pointer or the cursor. */
  readonly aimAtom = atom<number | null>(null);
  /** The card under the cursor. */
  readonly focusAtom = atom<number | null>(null);
  readonly tossAtom = atom<Toss>({ cards: [], town: null });
  /** Where the pointer is in the window, while it drags the selection. */
  readonly dragAtom = atom<Point | null>(null);
  readonly isDraggingAtom = atom((get) => get(this.dragAtom) !== null);
  /** Whether the chart lies upright, which turns the arrow keys. */
  readonly tallAtom = atom(false);
  private readonly orders: Command[] = [];

  constructor(
    readonly input: Input,
    readonly seat: number = HUMAN,
  ) {}

  get selection(): Selection {
    return store.get(this.selectionAtom);
  }

  clear(): void {
    store.set(this.selectionAtom, NOTHING);
    store.set(this.dragAtom, null);
  }

  /** Deselects cards, or a town, that the player no longer has. */
  private tidy(state: State): void {
    const { town, cards, isWhole } = this.selection;
    if (town !== null && state.towns[town]?.owner !== this.seat) return this.clear();
    const pile = idsOf(pileOf(state, this.seat, town));
    const kept = isWhole ? pile : cards.filter((id) => pile.includes(id));
    if (kept.join() !== cards.join()) store.set(this.selectionAtom, { town, cards: kept, isWhole });
  }

  selectAll(state: State, town: number | null): void {
    store.set(this.selectionAtom, { town, cards: idsOf(pileOf(state, this.seat, town)), isWhole: true });
    playSound('pick', PICK);
  }

  toggle(town: number | null, id: number): void {
    const old = this.selection;
    const kept = old.town === town && !old.isWhole ? old.cards : [];
    const cards = kept.includes(id) ? kept.filter((each) => each !== id) : [...kept, id];
    store.set(this.selectionAtom, { town, cards, isWhole: false });
    playSound('pick', PICK);
  }

  /** Gives the selection to a town; with nothing selected, opens it. */
  tapTown(state: State, town: number): void {
    const { town: open, cards } = this.selection;
    if (town === open) this.clear();
    else if (cards.length > 0) this.drop(state, town);
    else if (at(state.towns, town).owner === this.seat) this.selectAll(state, town);
    else this.clear();
  }

  drop(state: State, town: number | null): void {
    const { town: from, cards } = this.selection;
    const held = cards.flatMap((id) => pileOf(state, this.seat, from).filter((card) => card.id === id));
    let landing: number | null = null;
    if (town !== null && town !== from && cards.length > 0) {
      const order: Command =
        from === null ? { type: 'place', town, cards } : { type: 'send', from, to: town, cards };
      // An order that will be refused is given too, so that the rules say why.
      this.orders.push(asSeat(order, this.seat));
      if (!whyNot(state, this.seat, order)) landing = from ?? town;
    }
    store.set(this.tossAtom, { cards: held, town: landing });
    if (landing !== null || from === null) this.clear();
    store.set(this.dragAtom, null);
  }

  /** Answers a key or a gamepad's button. */
  private act(state: State, action: string): void {
    const { town } = this.selection;
    const aim = store.get(this.aimAtom) ?? town ?? at(state.map.homes, this.seat);
    const pile = idsOf(pileOf(state, this.seat, town));
    const focus = pile.indexOf(store.get(this.focusAtom) ?? -1);
    const way = WAYS[action];
    store.set(
      this.aimAtom,
      way ? townToward(layOut(state.map, store.get(this.tallAtom)).map.towns, aim, way) : aim,
    );

    if (action === 'town') this.tapTown(state, aim);
    if (action === 'hand') this.selectAll(state, null);
    if (action === 'cancel') this.clear();
    if (action === 'next') store.set(this.focusAtom, pile[(focus + 1) % pile.length] ?? null);
    if (action === 'previous') store.set(this.focusAtom, pile.at(Math.max(focus, 0) - 1) ?? null);
    const picked =
      action === 'pick' ? pile[Math.max(focus, 0)] : pile.find((_, index) => action === `card-${index}`);
    if (picked !== undefined) this.toggle(town, picked);
    if (action === 'pick') store.set(this.focusAtom, picked ?? null);
  }

  decide(state: State): Command[] {
    this.tidy(state);
    for (const action of this.input.takePresses()) this.act(state, action);
    return this.orders.splice(0);
  }
}
