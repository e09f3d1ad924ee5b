import type { ReactElement } from 'react';
import { Gallery, Topic } from '@/components/shell/help/parts';
import { Art } from '@/components/stage/ArtSheet';
import { FIRST_BONUS_SECONDS } from '@/game/banana/bonus-paths';
import { COMBOS } from '@/game/banana/combos';
import { BLAST_POINTS, MOST_TIMES } from '@/game/banana/forging';
import { SHORTEST_LINE } from '@/game/banana/lines';
import { RATINGS } from '@/game/banana/rating';
import { POINTS } from '@/game/banana/scoring';
import { RULES } from '@/game/banana/versions';
import { Blade } from './art/Blade';
import { MARKS, PIECE_ART, PieceArt } from './art/sheet';
import { HINT_SECONDS } from './scene/Signs';
import { TOOL_NAMES } from './tool-names';

const TOOLS = [
  ['spoke', 'From a line of four', 'Clears its spoke'],
  ['ring', 'From two lines that cross', 'Clears its ring'],
  ['colour', 'From a line of five', 'Clears its colour'],
] as const;

const special = (
  <svg aria-hidden viewBox="-62 -62 124 124" className="size-14">
    <PieceArt colour={0} isSpecial size={100} />
  </svg>
);

export function Help(): ReactElement {
  return (
    <>
      <Topic title="Line up the scrap">
        <div className="flex justify-around rounded-xl bg-night/60 p-2">
          {PIECE_ART.map((sprite) => (
            <Art key={sprite.id} sprite={sprite} className="size-11" />
          ))}
        </div>
        <p>
          Swap two pieces that a path joins. {SHORTEST_LINE} or more alike, round a ring or along a spoke, go
          to the anvil at {POINTS.piece} points each, and new pieces come out from the hub. After{' '}
          {HINT_SECONDS}&nbsp;s with no line, the board points one out.
        </p>
        <p>
          A swap costs {-POINTS.swap} points, and stands even if it makes no line. Use that to set up several
          lines at once: their sum is multiplied by their number.
        </p>
      </Topic>
      <Topic title="Specials and bonus paths">
        <Gallery
          items={[
            {
              name: 'Special',
              picture: special,
              facts: [`The last one scores ${POINTS.lastSpecial}, less the seconds played`],
            },
            {
              name: '× 2 path',
              picture: <Art sprite={MARKS.double} className="size-14" />,
              facts: ['Doubles a line that runs along it'],
            },
            {
              name: 'Wipe path',
              picture: <Art sprite={MARKS.wipe} className="size-14" />,
              facts: ['A line along it takes every piece like it'],
            },
          ]}
        />
        <p>
          With the last special the forge reaches white heat, and every piece then earns {RULES.heatPoints}{' '}
          more, so it pays to spend a few swaps on them early. A bonus path appears at {FIRST_BONUS_SECONDS}
          &nbsp;s and stays for {RULES.bonusSeconds}; the next comes {RULES.bonusRestSeconds}&nbsp;s after it
          has gone. At the top standings some paths are cracked, and no swap or line crosses a crack.
        </p>
      </Topic>
      <Topic title="The Forging mode">
        <Gallery
          items={TOOLS.map(([tool, ...facts]) => ({
            name: TOOL_NAMES[tool],
            picture: (
              <svg aria-hidden viewBox="-70 -70 140 140" className="size-14">
                <PieceArt colour={2} tool={tool} size={100} />
              </svg>
            ),
            facts,
          }))}
        />
        <p>
          A tool goes off when it is in a line or in another’s way, for {BLAST_POINTS} a piece, times the
          tools that go together, up to {MOST_TIMES}. Swap two tools with each other to combine them. Each
          step of a cascade pays more than the last, and when the time is up, every tool that is left goes
          off.
        </p>
      </Topic>
      <Topic title="Combos">
        <dl className="grid grid-cols-[auto_1fr] gap-x-4">
          {Object.values(COMBOS).map(({ name, how }) => (
            <div key={name} className="contents">
              <dt className="font-display font-bold">{name}</dt>
              <dd className="text-dim">{how}</dd>
            </div>
          ))}
        </dl>
      </Topic>
      <Topic title="The forge and your rating">
        <p>
          Your rating is taken on the points that you make in {RULES.ratedSeconds}&nbsp;s, on average. The
          hotter the forge, the better it is going.
        </p>
        {[0, 3].map((first) => (
          <Gallery
            key={first}
            items={RATINGS.map(({ name, upTo }, band) => ({
              name,
              picture: (
                <svg aria-hidden viewBox="-31 -20 63 23" className="w-24">
                  <Blade band={band} shaped={band / (RATINGS.length - 1)} />
                </svg>
              ),
              facts: [upTo < Infinity ? `Up to ${upTo}` : 'Any more'],
            })).slice(first, first + 3)}
          />
        ))}
      </Topic>
    </>
  );
}
