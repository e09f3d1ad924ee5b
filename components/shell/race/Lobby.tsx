import { useAtomValue } from 'jotai';
import { Check, UserRound } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { type ReactElement, useEffect } from 'react';
import { CopyLink } from '@/components/ui/CopyLink';
import { Problem } from '@/components/ui/Problem';
import type { RoomLink } from '@/lib/client/race/room-link';
import { linkTo } from '@/lib/formats/config-link';
import { SIDES } from '@/lib/formats/races';
import { ControlList } from '../play/ControlList';
import { SiteBar } from '../SiteBar';
import { useView } from '../view';
import { LeaveButton, ReadyButton } from './buttons';

export function Lobby({ link }: { link: RoomLink }): ReactElement {
  const { game } = useView();
  const { players, rulesVersion, config } = useAtomValue(link.roomAtom);
  const isCutOff = useAtomValue(link.isCutOffAtom);
  const path = `/race/${link.code}`;
  // Fetched now, since the countdown will not wait for it.
  useEffect(() => void import('@/components/stage/gl/GlStage').catch(() => {}), []);

  return (
    <div className="page">
      <SiteBar />
      <main className="mx-auto grid max-w-4xl grid-cols-1 gap-3 p-3 sm:grid-cols-[minmax(0,1fr)_17rem]">
        <section className="card grid grid-cols-1 content-between gap-3 p-5 compact:p-3">
          <header>
            <p className="eyebrow">{game.title} online</p>
            <h1 className="text-3xl short:text-2xl">Race room</h1>
            <p className="text-sm text-dim">
              The race starts when both are ready, and has no pause.{' '}
              <a className="link" href={linkTo('build', game, { rulesVersion, config })} target="_blank">
                See its rules
              </a>
            </p>
          </header>
          <ul aria-label="Players" aria-live="polite" className="grid grid-cols-1 gap-1.5">
            {SIDES.map((side) => {
              const player = players[side];
              return (
                <li
                  key={side}
                  className={`flex min-h-12 items-center gap-2 rounded-xl border border-line px-3 ${player ? 'bg-night/60' : 'border-dashed text-dim'}`}
                >
                  <UserRound aria-hidden className="size-5 shrink-0" />
                  <bdi className="truncate font-semibold">{player?.name ?? 'Waiting for a rival…'}</bdi>{' '}
                  {side === link.side && <span className="eyebrow">You</span>}{' '}
                  {player && (
                    <span
                      className={`ml-auto flex shrink-0 items-center gap-1 text-sm ${player.isReady ? 'text-accent' : 'text-dim'}`}
                    >
                      {player.isReady && <Check aria-hidden className="size-4" />}
                      {player.isReady ? 'Ready' : 'Not ready'}
                    </span>
                  )}
                </li>
              );
            })}
          </ul>
          {isCutOff && <Problem>The connection is lost. Trying again…</Problem>}
          <div className="grid grid-cols-[1fr_auto] gap-1.5">
            <ReadyButton link={link}>I am ready</ReadyButton>
            <LeaveButton link={link}>Leave</LeaveButton>
          </div>
        </section>
        <section
          aria-label="Invitation"
          className="card grid content-between gap-2 p-5 text-center compact:p-3"
        >
          <QRCodeSVG
            title="The room’s link as a QR code"
            value={location.origin + path}
            marginSize={3}
            className="mx-auto size-44 rounded-xl short:size-36"
          />
          <p className="text-xs wrap-anywhere text-dim select-all">{location.host + path}</p>
          <CopyLink path={path}>Copy the invitation</CopyLink>
        </section>
        <section className="card col-span-full p-5 compact:p-3">
          <h2 className="mb-2 text-lg">Controls</h2>
          <ControlList />
        </section>
      </main>
    </div>
  );
}
