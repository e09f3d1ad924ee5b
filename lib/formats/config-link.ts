import { type AnyConfig, type ConfigValue, type GameDefinition, MAX_SEED } from '@/game/engine/definition';

/** Settings as they were typed or linked, right or wrong, by config key or `seed`. Missing keys are at their defaults. */
export type Draft = Readonly<Record<string, string>>;

export interface Setup {
  config: AnyConfig;
  /** Without one, every game gets a new sky. */
  seed?: number;
}

export interface CheckedDraft extends Setup {
  /** A message for each key at fault. `config` holds the default in its place. */
  errors: Record<string, string>;
}

export function defaultsOf(game: GameDefinition): AnyConfig {
  return game.config.parse({});
}

/** Picks the game's keys out of a query, in any letter case, and leaves the rest. */
export function readQuery(game: GameDefinition, query: string): Draft {
  const keys = [...Object.keys(defaultsOf(game)), 'seed'];
  const draft: Record<string, string> = {};
  // A link copied from a page's source has &amp;, and a tracker may add its own ? to one that has a query.
  for (const [name, value] of new URLSearchParams(query.replaceAll(/&amp;|\?/gi, '&'))) {
    const key = keys.find((each) => each.toLowerCase() === name.trim().toLowerCase());
    if (key) draft[key] = value.trim().toLowerCase();
  }
  return draft;
}

/** Text that is no value of the wanted type stays text, for the schema to refuse in its own words. */
function readValue(typed: string, like: ConfigValue): ConfigValue {
  const text = typed.normalize('NFKC').trim().toLowerCase();
  if (typeof like === 'number') {
    // "1.000" means different numbers in different countries, so it is not read as either.
    const isNumber = /^[+-]?(\d+|\d{1,3}([, ]\d{3})+)(\.\d{1,2})?$/.test(text);
    return isNumber ? Number(text.replaceAll(/[, ]/g, '')) + 0 : text;
  }
  if (typeof like === 'boolean' && /^(true|yes|on|1|false|no|off|0)$/.test(text))
    return /^(t|y|on|1)/.test(text);
  return text;
}

export function checkDraft(game: GameDefinition, { seed: seedText, ...texts }: Draft): CheckedDraft {
  const defaults = defaultsOf(game);
  const errors: Record<string, string> = {};
  const values = Object.entries(texts).map(
    ([key, text]) => [key, readValue(text, defaults[key] ?? '')] as const,
  );
  const parseSound = (): ReturnType<typeof game.config.safeParse> =>
    game.config.safeParse(Object.fromEntries(values.filter(([key]) => !(key in errors))));

  // The first pass finds faults in single fields, and the second those between fields.
  for (let pass = 0; pass < 2; pass++) {
    for (const issue of parseSound().error?.issues ?? []) errors[String(issue.path[0])] ??= issue.message;
  }
  const config = parseSound().data ?? defaults;

  if (seedText === undefined) return { config, errors };
  const seed = readValue(seedText, 0);
  if (typeof seed === 'number' && Number.isInteger(seed) && seed >= 0 && seed <= MAX_SEED) {
    return { config, seed, errors };
  }
  return { config, errors: { ...errors, seed: `Seed must be a whole number from 0 to ${MAX_SEED}.` } };
}

/** Only what differs from the defaults. */
export function toDraft(
  game: GameDefinition,
  { config, seed }: { config: Partial<AnyConfig>; seed?: number },
): Draft {
  const changes = Object.entries(defaultsOf(game))
    .filter(([key, initial]) => (config[key] ?? initial) !== initial)
    .map(([key]) => [key, String(config[key])]);
  return Object.fromEntries(seed === undefined ? changes : [...changes, ['seed', String(seed)]]);
}

export function withQuery(path: string, query: Draft): string {
  const text = new URLSearchParams(query).toString();
  return text ? `${path}?${text}` : path;
}

export function linkTo(
  page: 'build' | 'play' | 'leaderboard',
  game: GameDefinition,
  setup: Parameters<typeof toDraft>[1],
): string {
  return withQuery(`/${page}/${game.id}`, toDraft(game, setup));
}

/**
 * The sorted keys that differ from the defaults, so that a new config key changes no existing value of this.
 * The player's style is no part of the rules.
 */
export function rulesKey(game: GameDefinition, config: Partial<AnyConfig>): string {
  const query = new URLSearchParams(toDraft(game, { config }));
  for (const key of game.style?.keys ?? []) query.delete(key);
  query.sort();
  return query.toString();
}

/** The name of the preset that a config is, or "Custom". */
export function rulesName(game: GameDefinition, config: AnyConfig): string {
  if ((game.race?.modeOf(config) ?? 'solo') !== 'solo') return 'Race';
  const key = rulesKey(game, config);
  return game.presets.find(({ changes }) => rulesKey(game, changes) === key)?.name ?? 'Custom';
}
