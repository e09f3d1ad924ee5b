// Text as people type it, and links as they paste them.

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a row, from 0 to 9. */
function valueOfDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

/** With letters of the usual width, and the digits and separators of any script as 0–9, comma and point. */
export function plainText(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, valueOfDigit)
    .replaceAll('٬', ',')
    .replaceAll('٫', '.');
}

/** As they stand, or as a link escapes them: . , ; : ! ? ) ] > ' " ” ’ … » 。 */
const CLOSING_MARK = /([.,;:!?)\]>'"”’…»。]|%(2[1279CE]|3[ABE]|5D|E2%80%(9D|99|A6)|C2%BB|E3%80%82))$/i;

/** A link without the punctuation of the sentence that it ended. */
export function withoutPunctuation(link: string): string {
  let rest = link;
  for (let count = 0; count < 5; count++) rest = rest.replace(CLOSING_MARK, '');
  return rest;
}

/** Whether any of it can be seen. The blank Braille pattern is no space to Unicode, but shows as one. */
export function isVisible(name: string): boolean {
  return /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]/u.test(name);
}

/** A code as it was meant, whatever its case, spacing and look-alike letters. */
export function readCode(typed: string): string {
  const bare = typed
    .normalize('NFKC')
    .toUpperCase()
    .replaceAll(/[^0-9A-Z]/g, '');
  return bare.replaceAll('O', '0').replaceAll(/[IL]/g, '1');
}
