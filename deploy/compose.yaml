# A cluster on one machine, at http://127.0.0.1:8080: POSTGRES_PASSWORD=... docker compose -f deploy/compose.yaml up
name: worlds-fable

x-server: &server
  build: ..
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://postgres@postgres/postgres
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    REDIS_URL: redis://redis
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  one:
    <<: *server
    command: [serve, --host, 0.0.0.0, --trust-proxy, "1", --name, one]
  two:
    <<: *server
    command: [serve, --host, 0.0.0.0, --trust-proxy, "1", --name, two]
  nginx:
    image: nginx:stable
    restart: unless-stopped
    depends_on: [one, two]
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
  redis:
    image: redis:7
    restart: unless-stopped
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1]
      interval: 2s
    volumes: ["games:/var/lib/postgresql/data"]

volumes:
  games:
