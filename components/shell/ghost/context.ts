import { createContext } from 'react';
import type { Field } from '@/lib/client/match/field';

/** The ghost's field while it is shown, for a scene that draws it on the player's own. */
export const GhostContext = createContext<Field | undefined>(undefined);
