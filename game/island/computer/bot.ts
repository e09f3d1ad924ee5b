import type { Command } from '../commands';
import type { Skill } from '../skill';
import { HUMAN, type State } from '../state';
import { nextOrder } from './turns';

/** The computer's tree in the person's seat, where it draws and travels as a person does. */
export function createBot(skill: Skill): (state: State) => Command[] {
  const waits = { placeAt: 0, sendAt: 0 };
  return (state) => {
    const order = nextOrder(state, HUMAN, skill, waits);
    return order ? [order] : [];
  };
}
