import { QRCodeSVG } from 'qrcode.react';
import type { ReactElement } from 'react';
import { CopyLink } from '@/components/ui/CopyLink';
import { isLoopback } from '@/lib/formats/addresses';
import { useRoom } from './use-room';

/** On the big screen it is a column, which is `huge` until the first round. */
export function Invitation({ size }: { size?: 'tall' | 'huge' }): ReactElement {
  const { identity, welcome } = useRoom().connection;
  const { code } = identity;
  const link = new URL(`/room/${code}`, welcome?.address ?? location.origin);
  return (
    <section
      aria-label="Invitation"
      data-size={size}
      className="group card grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-4 gap-y-2 p-4 data-size:w-min data-size:grid-cols-[auto] data-size:content-center data-size:justify-items-center data-size:text-center compact:p-3"
    >
      <QRCodeSVG
        title="The room’s link as a QR code"
        value={link.href}
        marginSize={3}
        className="size-32 rounded-xl group-data-[size=huge]:size-[min(22rem,45dvh)] group-data-[size=tall]:size-48 compact:size-28"
      />
      <div className="grid gap-1.5">
        <p className="text-xs wrap-anywhere text-dim group-data-[size=huge]:text-xl group-data-[size=huge]:text-ink">{`Friends scan, or type this at ${link.host}/room`}</p>
        <output
          aria-label="Code"
          translate="no"
          className="font-display text-3xl font-extrabold tracking-widest whitespace-nowrap text-accent select-all group-data-[size=huge]:text-6xl compact:text-2xl"
        >
          {`${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`}
        </output>
        {!size && <CopyLink path={link.href}>Copy the link</CopyLink>}
      </div>
      {isLoopback(link.hostname) && (
        <p className="col-span-full text-sm text-warning">
          This link opens on this computer only. For friends on your network, start the site with{' '}
          <code className="whitespace-nowrap">--host 0.0.0.0</code>, and open it by this computer’s network
          address.
        </p>
      )}
    </section>
  );
}
