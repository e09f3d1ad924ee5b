import { type AnyConfig, type ConfigValue, type GameDefinition, MAX_SEED } from '@/game/engine/definition';
import { newestVersion, rulesOf } from '@/game/engine/versions';
import { plainText, withoutPunctuation } from './typed';

/**
 * Settings as they were typed or linked, right or wrong, by config key, `seed` or `rules`. Missing keys are at their
 * defaults, and without `rules` it is of the newest.
 */
export type Query = Readonly<Record<string, string>>;

/** What a link says about a game. */
export interface Terms {
  rulesVersion: number;
  config: AnyConfig;
  /** Without one, every game gets a new sky. */
  seed?: number;
}

/** Whatever is left out is at its default, or the newest. */
export type PartialTerms = Partial<Omit<Terms, 'config'>> & { config: Partial<AnyConfig> };

export interface CheckedQuery extends Terms {
  /** A message for each key at fault. `config` holds the default in its place. */
  errors: Record<string, string>;
}

const knownDefaults = new WeakMap<object, AnyConfig>();

export function defaultsOf({ config }: GameDefinition): AnyConfig {
  if (!knownDefaults.has(config)) knownDefaults.set(config, Object.freeze(config.parse({})));
  return knownDefaults.get(config) as AnyConfig;
}

const versionsOf = (game: GameDefinition): GameDefinition[] =>
  Array.from({ length: newestVersion(game) }, (_, index) => rulesOf(game, index + 1));

/** Picks the game's keys out of a query, in any letter case, and leaves the rest. */
export function readKeys(game: GameDefinition, search: string): Query {
  const keys = [...versionsOf(game).flatMap((rules) => Object.keys(defaultsOf(rules))), 'seed', 'rules'];
  const query: Record<string, string> = {};
  // A link copied from a page's source has &amp;, and a tracker may add its own ? to one that has a query.
  for (const [name, value] of new URLSearchParams(withoutPunctuation(search).replaceAll(/&amp;|\?/gi, '&'))) {
    const key = keys.find((each) => each.toLowerCase() === name.trim().toLowerCase());
    if (key) query[key] = value.trim().toLowerCase();
  }
  for (const [key, value] of Object.entries(game.impliedBy?.(Object.keys(query)) ?? {}))
    query[key] ??= String(value);
  return query;
}

/**
 * As `readKeys`, for a link that people share. One with a seed is a contest, so new rules must not change what it means:
 * it is of the first rules that have all its keys.
 */
export function readQuery(game: GameDefinition, search: string): Query {
  const query = readKeys(game, search);
  if (!('seed' in query) || 'rules' in query || newestVersion(game) === 1) return query;
  const first = versionsOf(game).find((rules) =>
    Object.keys(query).every((key) => key === 'seed' || key in defaultsOf(rules)),
  );
  return { rules: String(first?.rulesVersion ?? 1), ...query };
}

/** Text that is no value of the wanted type stays text, for the schema to refuse in its own words. */
function readValue(typed: string, like: ConfigValue): ConfigValue {
  const text = plainText(typed).trim().toLowerCase();
  if (typeof like === 'number') {
    // "1.000" means different numbers in different countries, so it is not read as either.
    const isNumber = /^[+-]?(\d+|\d{1,3}([, ]\d{3})+)(\.\d{1,2})?$/.test(text);
    return isNumber ? Number(text.replaceAll(/[, ]/g, '')) + 0 : text;
  }
  if (typeof like === 'boolean' && /^(true|yes|on|1|false|no|off|0)$/.test(text))
    return /^(t|y|on|1)/.test(text);
  return text;
}

function checkConfig(game: GameDefinition, texts: Query): Pick<CheckedQuery, 'config' | 'errors'> {
  const defaults = defaultsOf(game);
  const errors: Record<string, string> = {};
  const values = Object.entries(texts)
    .filter(([key]) => key in defaults)
    .map(([key, text]) => [key, readValue(text, defaults[key] ?? '')] as const);
  const parseSound = (): ReturnType<typeof game.config.safeParse> =>
    game.config.safeParse(Object.fromEntries(values.filter(([key]) => !(key in errors))));

  // The first pass finds faults in single fields, and the second those between fields.
  for (let pass = 0; pass < 2; pass++) {
    for (const issue of parseSound().error?.issues ?? []) errors[String(issue.path[0])] ??= issue.message;
  }
  return { config: parseSound().data ?? defaults, errors };
}

function readWholeNumber(text: string | undefined, least: number, most: number): number | undefined {
  const value = readValue(text ?? '', 0);
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most
    ? value
    : undefined;
}

export function checkQuery(
  game: GameDefinition,
  { seed: seedText, rules: rulesText, ...texts }: Query,
): CheckedQuery {
  const newest = newestVersion(game);
  const rulesVersion = readWholeNumber(rulesText, 1, newest);
  const seed = readWholeNumber(seedText, 0, MAX_SEED);
  const { config, errors } = checkConfig(rulesOf(game, rulesVersion ?? newest), texts);
  if (rulesText !== undefined && rulesVersion === undefined)
    errors.rules = `This site has no such version of the rules: its newest is ${newest}.`;
  if (game.draftKey && game.draftKey in texts && !(game.draftKey in config))
    errors.rules = `Version ${rulesVersion} of the rules cannot play this link’s level.`;
  if (seedText !== undefined && seed === undefined)
    errors.seed = `Seed must be a whole number from 0 to ${MAX_SEED}.`;
  return { rulesVersion: rulesVersion ?? newest, config, seed, errors };
}

/** Only what differs from the defaults, and `rules` beside a seed or for older rules. */
export function toQuery(
  game: GameDefinition,
  { config, seed, rulesVersion = game.rulesVersion }: PartialTerms,
): Query {
  const changes = Object.entries(defaultsOf(rulesOf(game, rulesVersion)))
    .filter(([key, initial]) => (config[key] ?? initial) !== initial)
    .map(([key]) => [key, String(config[key])]);
  const namesRules = seed !== undefined || rulesVersion !== newestVersion(game);
  return {
    ...Object.fromEntries(changes),
    ...(seed !== undefined && { seed: String(seed) }),
    ...(namesRules && { rules: String(rulesVersion) }),
  };
}

export function withQuery(path: string, query: Query): string {
  const text = new URLSearchParams(query).toString();
  return text ? `${path}?${text}` : path;
}

export function linkTo(
  page: 'build' | 'play' | 'learn' | 'leaderboard',
  game: GameDefinition,
  terms: PartialTerms,
): string {
  return withQuery(`/${page}/${game.id}`, toQuery(game, terms));
}

export function linkToCampaign(game: GameDefinition, rulesVersion: number): string {
  return withQuery('/campaign', toQuery(game, { config: {}, rulesVersion }));
}

/** The sorted keys that differ from the defaults, so that a new config key changes no existing value of this. */
export function settingsKey(
  game: GameDefinition,
  { config, rulesVersion }: PartialTerms,
  without: readonly string[],
): string {
  const query = new URLSearchParams(toQuery(game, { config, rulesVersion }));
  for (const key of ['rules', ...without]) query.delete(key);
  query.sort();
  return query.toString();
}

/** The config keys that are the player's own affair: their style of play, and looks. */
export function personalKeys({ style, looks = [] }: GameDefinition): string[] {
  return [...(style?.keys ?? []), ...looks];
}

/** The same for all configs of one rules version that are ranked together. */
export function rulesKey(game: GameDefinition, terms: PartialTerms): string {
  return settingsKey(game, terms, personalKeys(game));
}
