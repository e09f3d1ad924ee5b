export const CARD_SIZE = { width: 720, height: 378 };
