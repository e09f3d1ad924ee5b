/** In order of rank. */
export const ELEMENTS = ['alpha', 'beta', 'gamma', 'sigma'] as const;
export type Element = (typeof ELEMENTS)[number];

export const SHIELDS = ['eta', 'lota', 'theta', 'zeta'] as const;
export type Shield = (typeof SHIELDS)[number];

export function rankOf(element: Element): number {
  return ELEMENTS.indexOf(element) + 1;
}

export function nameOf(thing: string): string {
  return thing.charAt(0).toUpperCase() + thing.slice(1);
}
