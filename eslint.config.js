import next from 'eslint-config-next/core-web-vitals';
import { existsSync, readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

const gameIds = readdirSync('game').filter(
  (name) => existsSync(`game/${name}/definition.ts`) && name !== 'engine',
);

const banImports = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const folders = (names, message) => ({ regex: `^(@/|(\\.\\./)+)(${names.join('|')})(/|$)`, message });
const above = (...names) => folders(names, 'Imports point one way: app → components → lib → game.');

const gamesBut = (own) => {
  const others = gameIds.filter((id) => id !== own).join('|');
  return { regex: `(^|/)(${others})/`, message: 'Only a registry imports a game.' };
};
const pure = [
  above('app', 'components', 'lib'),
  { regex: '^(?!zod$|\\.)', message: 'The rules import nothing but zod and each other.' },
];
const view = [above('app'), folders(['lib/server'], 'Components run in the browser.')];
const wholeRegistry = folders(['game/registry'], 'A page downloads only the game that it shows.');

/** The server's parts, lowest first. Each imports only from those before it. */
const SERVER_LAYERS = [
  'settings',
  'log',
  'codes',
  'json',
  'addresses',
  'page-data',
  'limits',
  'database',
  'backup',
  'rooms/rules',
  'replay',
  'leaderboards',
  'runs',
  'documents',
  'accounts',
  'challenges',
  'gallery',
  'moderation',
  'rooms/owner',
  'rooms/transport',
  'http',
  'api',
  'main',
  'command',
];
const serverLayers = SERVER_LAYERS.map((layer, index) => {
  const later = SERVER_LAYERS.slice(index + 1).map((name) => name.replace('rooms/', '(rooms/)?'));
  const isFile = existsSync(`lib/server/${layer}.ts`);
  const upward = {
    regex: `^${isFile ? '\\./' : '(\\.\\./)+'}(${later.join('|') || '$^'})(/|$)`,
    message: 'The server’s imports follow SERVER_LAYERS.',
  };
  return banImports(
    [`lib/server/${layer}${isFile ? '.ts' : '/**'}`],
    above('app', 'components'),
    gamesBut(),
    upward,
  );
});

// Everything else on Math is rounded differently from one JavaScript engine to the next.
const exactMath = 'abs|ceil|clz32|floor|imul|max|min|round|sign|sqrt|trunc|PI|SQRT2|SQRT1_2';

const config = [
  { ignores: ['.next', 'dist', 'test-results', 'next-env.d.ts'] },
  ...next,
  ...typescript.configs.recommended,
  {
    files: ['{app,components,game,lib}/**/*.{ts,tsx}', '*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  banImports(['lib/**'], above('app', 'components'), gamesBut()),
  banImports(
    ['lib/{client,formats}/**'],
    above('app', 'components', 'lib/server', 'server'),
    gamesBut(),
    wholeRegistry,
  ),
  banImports(
    ['components/{ui,shell,stage}/**'],
    ...view,
    gamesBut(),
    wholeRegistry,
    folders(['components/games'], 'The shell gets games from its catalogue.'),
  ),
  ...serverLayers,
  banImports(['game/{engine,elements}/**'], ...pure, gamesBut()),
  banImports(['components/games/elements/**'], ...view, gamesBut(), wholeRegistry),
  ...gameIds.flatMap((id) => [
    banImports([`game/${id}/**`], ...pure, gamesBut(id)),
    banImports([`components/games/${id}/**`], ...view, gamesBut(id), wholeRegistry),
  ]),
  {
    files: ['game/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...[
          'Date',
          'performance',
          'crypto',
          'window',
          'document',
          'process',
          'fetch',
          'setTimeout',
          'setInterval',
        ],
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: `MemberExpression[object.name="Math"][property.name!=/^(${exactMath})$/]`,
          message: 'Not the same in every engine: use engine/math or engine/random.',
        },
        { selector: '[operator=/^\\*\\*/]', message: 'Not the same in every engine: multiply.' },
      ],
    },
  },
];

export default config;
