import { atom, type PrimitiveAtom } from 'jotai';
import { REDO, UNDO, withHistory } from 'jotai-history';
import { DraftWriter } from './draft-writer';
import { remixOf } from './remix';
import type { StoredDraft } from './storage/schema';
import { store } from './store';

const MOST_STEPS = 200;

/** Opening something else is a step too, so undo leads back to the draft before it. */
interface Step {
  text: string;
  writer: DraftWriter;
}

/** What an editor opens: a stored draft, or a text with the name that its draft will get. */
export type Opening = StoredDraft | { game: string; text: string; name: string };

function stepOf(opening: Opening): Step {
  if ('design' in opening)
    return { text: opening.design.text, writer: new DraftWriter(opening.design, opening.name, opening) };
  const { game, text, name } = opening;
  const original = remixOf(game, text);
  return { text, writer: new DraftWriter({ game, text, ...(original && { remixOf: original }) }, name) };
}

/** What is open in an editor, with its undo. Each change is stored as it is made. */
export class Editing {
  readonly stepAtom: PrimitiveAtom<Step>;
  readonly historyAtom: ReturnType<typeof withHistory<PrimitiveAtom<Step>>>;

  constructor(opening: Opening) {
    this.stepAtom = atom(stepOf(opening));
    this.historyAtom = withHistory(this.stepAtom, MOST_STEPS);
    // The history lasts only while it is listened to, and must outlast the editor's screen.
    store.sub(this.historyAtom, () => {
      const { text, writer } = this.step;
      if (text !== writer.text) writer.write(text);
    });
  }

  get step(): Step {
    return store.get(this.stepAtom);
  }

  change(text: string): void {
    if (text !== this.step.text) store.set(this.stepAtom, { ...this.step, text });
  }

  open(opening: Opening): void {
    store.set(this.stepAtom, stepOf(opening));
  }

  readonly undo = (): void => store.set(this.historyAtom, UNDO);
  readonly redo = (): void => store.set(this.historyAtom, REDO);
}
