import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fromManual } from '../server/manual';
import { findProgram } from './chromium.js';

/** Runs the manual's sample on loopback, with only its ports and its certificate changed. */
export async function startNginx(port, sitePorts) {
  const folder = mkdtempSync(join(tmpdir(), 'kuvid-nginx-'));
  chmodSync(folder, 0o755);
  const certificate =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', certificate.split(' '), { cwd: folder, stdio: 'ignore' });
  const sample = fromManual(/```nginx\n(.*?)```/s)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll(/:300(\d)\b/g, (_, index) => `:${sitePorts[index]}`)
    .replaceAll('/etc/ssl/arcade', folder);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid ${folder}/pid; events {} http { access_log off; ${paths.join(' ')} ${sample} }`,
  );
  const nginx = spawn(
    findProgram('NGINX', ['nginx']),
    ['-e', `${folder}/log`, '-c', `${folder}/nginx.conf`],
    { stdio: 'inherit' },
  );
  while (!existsSync(`${folder}/pid`)) {
    if (nginx.exitCode !== null) throw new Error('nginx did not start.');
    await sleep(50);
  }
  return async () => {
    nginx.kill();
    await once(nginx, 'exit');
    rmSync(folder, { recursive: true });
  };
}
