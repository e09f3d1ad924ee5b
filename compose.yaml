# PostgreSQL, two instances and a proxy. See docs/hosting.md.
name: kuvid

x-site: &site
  build: .
  restart: unless-stopped
  # An instance lets its requests finish for up to 20 s.
  stop_grace_period: 25s
  # Any other setting, such as KUVID_SIGN_UPS, can go in this file.
  env_file: [{ path: .env, required: false }]
  environment:
    DATABASE_URL: postgres://kuvid@database/kuvid
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    NEXTAUTH_URL: https://${DOMAIN:?Set DOMAIN in .env}
    KUVID_TRUST_PROXY: '1'
  depends_on:
    database: { condition: service_healthy }

services:
  one: *site
  two: *site

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: kuvid
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username kuvid
      interval: 5s
      retries: 12

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    volumes: [certificates:/data]
    configs: [{ source: proxy, target: /etc/caddy/Caddyfile }]
    depends_on: [one, two]

configs:
  proxy:
    content: |
      ${DOMAIN} {
        reverse_proxy one:3000 two:3000 {
          # While one instance restarts, the other takes its requests.
          lb_try_duration 10s
        }
      }

volumes:
  database:
  certificates:
