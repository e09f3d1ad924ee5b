import { expect } from 'vitest';

/** Matches a command that could not do its work, and gave this reason. */
export const failure = (reason) => ({ status: 1, stderr: expect.stringMatching(reason) });
