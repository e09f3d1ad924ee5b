import type { Editing } from './editing';

/** What a full-page editor showed last. It outlasts the page, so that a level can be tried and found as it was left. */
export const lastEdited: { editing?: Editing } = {};
