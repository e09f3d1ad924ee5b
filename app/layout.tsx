import type { Metadata, Viewport } from 'next';
import type { ReactElement, ReactNode } from 'react';
import './globals.css';
import { Site } from './Site';

export const metadata: Metadata = {
  title: { default: 'KuVid', template: '%s · KuVid' },
  description: 'Shoot atoms at falling molecules to collect a cure.',
  icons: { icon: '/icon.svg', apple: '/icons/192.png' },
};

/** Each page has a nonce of its own, so none can be made ahead. */
export const dynamic = 'force-dynamic';

export const viewport: Viewport = { themeColor: '#070818', viewportFit: 'cover' };

export default function RootLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body>
        <Site>{children}</Site>
      </body>
    </html>
  );
}
