import { getDefaultStore } from 'jotai';

/** The store behind every atom, for code that runs outside React. */
export const store = getDefaultStore();
