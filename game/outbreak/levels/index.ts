import type { LevelText } from '../level';
import { capital } from './capital';
import { fjord } from './fjord';
import { harbour } from './harbour';
import { orbit } from './orbit';

/** A level is frozen once released, since runs are replayed on it. */
export const LEVELS: readonly LevelText[] = [...harbour, ...fjord, ...capital, ...orbit];
