import next from 'eslint-config-next/core-web-vitals';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

const gameIds = readdirSync('game', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'engine')
  .map((entry) => entry.name);

const banImports = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const folders = (names, message) => ({ regex: `^(@/|(\\.\\./)+)(${names.join('|')})(/|$)`, message });
const above = (...names) => folders(names, 'Imports point one way: app → components → lib → game.');
/** The one import between games: Outbreak is set in KuVid's world. */
const BORROWS_FROM = { outbreak: 'kuvid' };
const gamesBut = (own) => {
  const others = gameIds.filter((id) => id !== own && id !== BORROWS_FROM[own]).join('|');
  return { regex: `(^|/)(${others})/`, message: 'Only a registry imports a game.' };
};
const pure = [
  above('app', 'components', 'lib'),
  { regex: '^(?!zod$|\\.)', message: 'The rules import nothing but zod and each other.' },
];
const view = [above('app'), folders(['lib/server'], 'Components run in the browser.')];
const wholeRegistry = folders(['game/registry'], 'A page downloads only the game that it shows.');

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
  banImports(['game/engine/**'], ...pure, gamesBut()),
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
