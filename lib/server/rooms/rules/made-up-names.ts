import type { Room } from './room';

// The two lengths have no factor in common, so 667 members in a row get different names.
const ADJECTIVES =
  `Brave Bright Calm Clever Cosmic Daring Eager Fancy Gentle Golden Happy Jolly Keen Lively Lucky Merry
  Mighty Nimble Plucky Quick Sunny Swift Witty`.split(/\s+/);
const ANIMALS =
  `Badger Beaver Bison Camel Dolphin Eagle Falcon Ferret Fox Gecko Heron Ibex Jaguar Koala Lemur Llama Lynx
  Moose Newt Otter Owl Panda Penguin Puffin Raven Seal Tiger Walrus Zebra`.split(/\s+/);

/** What everyone sees of a member's name. The host may have it made up. */
export function shownName(
  { hasMadeUpNames }: Room,
  member: number | null,
  { name, tokenHash }: { name: string; tokenHash: string },
): string {
  const isBot = member === null || tokenHash === '';
  if (!hasMadeUpNames || isBot) return name;
  return `${ADJECTIVES[(7 * member) % ADJECTIVES.length]} ${ANIMALS[(11 * member) % ANIMALS.length]}`;
}
