import type { ReactElement } from 'react';
import { Gallery, Topic } from '@/components/shell/help/parts';
import { Art } from '@/components/stage/ArtSheet';
import { type Config, configSchema } from '@/game/island/config';
import { survivorOf } from '@/game/island/forecast';
import { FORT_CHANCE } from '@/game/island/forts';
import { PACE_BONUS } from '@/game/island/versions';
import { withCommas } from '@/game/engine/math';
import { MOST } from '@/game/island/map/format';
import { POINTS } from '@/game/island/score';
import { CardFace } from './art/CardFace';
import { SealIcon } from './art/marks';
import { bannerOf } from './art/palette';
import { SPRITES } from './art/sheet';

const DEFAULTS = configSchema.parse({});

function Duel({ combat }: { combat: Config['combat'] }): ReactElement {
  return (
    <span aria-hidden className="flex items-center gap-1 text-dim">
      <CardFace value={9} className="h-11" />
      <CardFace value={2} seat={1} className="h-11" />→
      <CardFace value={survivorOf(combat, 9, 2)} className="h-11" />
    </span>
  );
}

export function Help(): ReactElement {
  return (
    <>
      <Topic title="Cards">
        <p>
          You draw a card every {DEFAULTS.drawWait} seconds, while your hand has fewer than{' '}
          {DEFAULTS.handLimit}. Place them in your towns, up to {DEFAULTS.townLimit} in each, but not while a
          town is under attack.
        </p>
        <Gallery
          items={[
            { name: 'Spare', picture: <CardFace value={4} className="h-20" />, facts: ['Free to travel'] },
            {
              name: 'Selected',
              picture: <CardFace value={7} order={1} className="h-20" />,
              facts: ['Numbered in fighting order'],
            },
            {
              name: 'Stationed',
              picture: <CardFace value={3} isStationed className="h-20" />,
              facts: ['A town’s first card', 'Stays home, fights last'],
            },
          ]}
        />
      </Topic>
      <Topic title="Towns and roads">
        <p>
          Cards that you send travel together as a carrier, by the shortest way. It passes through your own
          towns, and stops at the first that is not yours. Hold every town of a region, and each draw brings
          one more card.
        </p>
        <Gallery
          items={[
            {
              name: 'Unowned',
              picture: <Art sprite={SPRITES.town} className="size-16 text-[#a99a82]" />,
              facts: ['One card takes it'],
            },
            {
              name: 'Yours',
              picture: <Art sprite={SPRITES.town} className="size-16 text-[#1c5fc4]" />,
              facts: ['Arrivals join it'],
            },
            {
              name: 'Carrier',
              picture: <Art sprite={SPRITES.wagon} className="size-16 text-[#bd2630]" />,
              facts: ['Fights any enemy it meets'],
            },
          ]}
        />
      </Topic>
      <Topic title="Fights">
        <p>
          The first card of each side duels, and only the higher survives. A tie destroys both. A carrier that
          runs into a fight lines up behind its own side, and three sides take turns. The seal on a town or
          carrier shows its strength.
        </p>
        <Gallery
          items={[
            {
              name: 'Classic',
              picture: <Duel combat="classic" />,
              facts: ['9 against 2 leaves a 2', 'Seals count cards'],
            },
            {
              name: 'Attrition',
              picture: <Duel combat="attrition" />,
              facts: ['9 against 2 leaves a 7', 'Seals add up values'],
            },
          ]}
        />
      </Topic>
      <Topic title="Forts, and the order of cards">
        <p className="flex items-center gap-3">
          <Art sprite={SPRITES.fort} className="size-16 shrink-0 text-[#8b857c]" />
          <span>
            A card that defends a fort loses only 1 for each card that it beats, and a fort that nobody holds
            is made whole after an attack that fails. Each fort of yours adds {FORT_CHANCE}&nbsp;% to your
            chance of a high card.
          </span>
        </p>
        <p>
          A garrison fights from left to right. Meet each of its cards with the lowest of yours that beats it:
          open your town, and pick the cards in that order. While you hold cards, each town in reach says
          whether they would win.
        </p>
      </Topic>
      <Topic title="Winning">
        <p>
          A player with no town and no carrier is out, and the last one left wins. When time runs out, most
          towns wins, then most card value. You score {POINTS.town} for each town at the end, and for a win{' '}
          {POINTS.win}. A conquest adds {withCommas(PACE_BONUS)} ÷ its seconds, times the share of your
          attacks that you won.
        </p>
        <Gallery
          items={[0, 1, 2, 3].map((seat) => ({
            name: bannerOf(seat).name,
            picture: <SealIcon seat={seat} className="size-12" />,
            facts: [],
          }))}
        />
      </Topic>
      <Topic title="Your own island">
        <p>
          In building mode, <b>Edit map</b> opens the chosen map. Drag its towns about, add more, and choose{' '}
          <b>Road to…</b> and then a town to build or remove a road. The coast grows round whatever you make.
        </p>
        <p>
          A map has up to {MOST.towns} towns in {MOST.regions} regions, all joined by roads, and a home town
          for each player. Give towns a holder and a starting garrison, or a garrison alone to make a fort,
          and under <b>Rivals</b> give each computer its own character. Your maps are listed beside the
          shipped ones. <b>Copy link</b> sends it to a friend, with the rest of your settings.
        </p>
      </Topic>
    </>
  );
}
