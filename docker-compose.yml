# A deployment on one server. Copy .env.example to .env first; docs/deployment.md has the steps.
name: waymark

x-waymark: &waymark
  build: .
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    SECRET_KEY: ${SECRET_KEY:?Set it in .env}
    WAYMARK_URL: ${WAYMARK_URL:?Set it in .env}
    DATABASE_URL: postgres://waymark:${POSTGRES_PASSWORD:?Set it in .env}@postgres/waymark
    REDIS_URL: redis://redis/0
    WAYMARK_HOME: /data
    WAYMARK_CACHE: /data/cache
  volumes: [data:/data]
  logging: {driver: local} # It rotates.
  depends_on:
    prepare: {condition: service_completed_successfully}

services:
  # Migrates, and fetches the encoder once. The others start when it has finished.
  prepare:
    <<: *waymark
    command: [prepare]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}

  web:
    <<: *waymark
    command: [serve, web, --host, 0.0.0.0]
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen("http://127.0.0.1:8000/healthz")
      timeout: 15s
      start_period: 60s

  # Any number may run: docker compose up -d --scale worker=3
  worker:
    <<: *waymark
    command: [serve, worker]
    stop_grace_period: 60s # To finish the replies that it is writing.
    healthcheck:
      test:
        - CMD-SHELL
        - celery --broker $$REDIS_URL inspect ping --timeout 10 --destination celery@$$(hostname)
      interval: 60s
      start_period: 60s

  scheduler:
    <<: *waymark
    command: [serve, scheduler]
    container_name: waymark-scheduler # A named container cannot be scaled.

  postgres:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    # A failed statement may quote a client, so it is kept out of the log.
    command: [postgres, --max_connections=200, --jit=off, --log_min_error_statement=panic, --log_error_verbosity=terse]
    shm_size: 256mb
    environment:
      POSTGRES_USER: waymark
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes: [postgres:/var/lib/postgresql]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=waymark]
      interval: 5s
      start_period: 5m # Creating the database, or recovering it after a crash, can take minutes.

  # It saves nothing: PostgreSQL knows what is due.
  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  # HTTPS with a certificate that renews itself. Leave the profile off if you have a proxy.
  proxy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${WAYMARK_URL}", --to, "web:8000"]
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]

volumes:
  certificates:
  data:
  postgres:
