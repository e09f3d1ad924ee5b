import type { ReactElement } from 'react';
import { BuildPage } from '@/components/shell/build/BuildPage';

export default function Home(): ReactElement {
  return <BuildPage id="kuvid" />;
}
