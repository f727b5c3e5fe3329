# PostgreSQL, two workers and the app. See docs/cluster.md.
x-polyglean: &polyglean
  build: .
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy

x-store: &store
  POLYGLEAN_DB: postgres://polyglean@postgres/polyglean
  PGPASSWORD: ${POSTGRES_PASSWORD:?Put a POSTGRES_PASSWORD in .env}
  POLYGLEAN_NO_SANDBOX: ${POLYGLEAN_NO_SANDBOX:-}

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, -c, max_connections=200, -c, shared_buffers=1GB, -c, max_wal_size=4GB]
    shm_size: 256mb
    environment:
      POSTGRES_USER: polyglean
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, polyglean]
      interval: 5s

  worker:
    <<: *polyglean
    command: [worker]
    deploy:
      replicas: 2
    stop_grace_period: 15s
    environment:
      <<: *store
      POLYGLEAN_WORKER_HOST: 0.0.0.0
      POLYGLEAN_WORKER_PORT: "9464"
      BRAVE_API_KEY: ${BRAVE_API_KEY:-}
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:9464/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
      interval: 30s

  app:
    <<: *polyglean
    command: [serve, --host, 0.0.0.0, --port, "8080"]
    ports:
      - 127.0.0.1:8080:8080
    environment:
      <<: *store
      POLYGLEAN_TOKEN: ${POLYGLEAN_TOKEN:?Put a POLYGLEAN_TOKEN of 16 characters or more in .env}
      BRAVE_API_KEY: ${BRAVE_API_KEY:-}
    volumes:
      - data:/data

volumes:
  postgres:
  data:
