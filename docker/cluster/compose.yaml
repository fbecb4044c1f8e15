# Three nodes on NATS and PostgreSQL, behind Caddy with TLS. In this folder, with your own name:
#
#   (umask 077; printf '%s\n' DOMAIN=games.example.org NATS_PASSWORD=$(openssl rand -hex 24) \
#     POSTGRES_PASSWORD=$(openssl rand -hex 24) > .env)
#   docker compose up -d --build
#
# The passwords go into URLs, so they must be letters and digits. PostgreSQL keeps the one that it first started with.
# More settings go into the nodes' `environment`, as NOUGHTS_ variables.
name: noughts-cluster

x-logging: &rotated
  driver: local

x-node: &node
  build: &noughts
    context: ../..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  environment:
    NOUGHTS_PUBLIC_URL: https://${DOMAIN:?name your host in docker/cluster/.env, as DOMAIN=games.example.org}
    NOUGHTS_TRUSTED_PROXY: &subnet 172.30.83.16/28
    NOUGHTS_NATS: tls://noughts:${NATS_PASSWORD:?put a password of letters and digits in docker/cluster/.env}@nats?ca=/tls/cert.pem
    NOUGHTS_POSTGRES: postgresql://noughts:${POSTGRES_PASSWORD:?put a password of letters and digits in docker/cluster/.env}@postgres/noughts?sslmode=verify-full&sslrootcert=/tls/cert.pem
  networks: [default, engines]
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: *rotated

services:
  node1:
    <<: *node
    hostname: node1
    volumes: ["node1:/var/lib/noughts", "tls:/tls:ro"]
    depends_on:
      nats: &healthy
        condition: service_healthy
      postgres: *healthy

  # These wait for node1, so that a new cluster starts from its data.
  node2:
    <<: *node
    hostname: node2
    volumes: ["node2:/var/lib/noughts", "tls:/tls:ro"]
    depends_on:
      node1: *healthy

  node3:
    <<: *node
    hostname: node3
    volumes: ["node3:/var/lib/noughts", "tls:/tls:ro"]
    depends_on:
      node1: *healthy

  # Makes the engines' certificate at the first start, and then exits.
  certificate:
    build: *noughts
    user: root
    entrypoint: [sh, /make-certificate, /tls]
    volumes:
      - ./make-certificate:/make-certificate:ro
      - tls:/tls
    network_mode: none
    logging: *rotated

  nats:
    image: nats:2-alpine
    restart: unless-stopped
    depends_on: &certified
      certificate:
        condition: service_completed_successfully
    command: [--config, /etc/nats/noughts.conf, --http_port, "8222"]
    environment:
      # NATS reads a variable as part of its config file, where text that starts with a digit needs quotes.
      NATS_PASSWORD: '"${NATS_PASSWORD:-}"'
    volumes:
      - ./nats.conf:/etc/nats/noughts.conf:ro
      - tls:/tls:ro
    networks: [engines]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 5s
    user: "65534:65534"
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: *rotated

  postgres:
    image: postgres:15
    restart: unless-stopped
    depends_on: *certified
    command: [-c, ssl=on, -c, ssl_cert_file=/tls/cert.pem, -c, ssl_key_file=/tls/postgres-key.pem]
    environment:
      POSTGRES_USER: noughts
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - log:/var/lib/postgresql/data
      - tls:/tls:ro
    networks: [engines]
    healthcheck:
      test: [CMD, pg_isready, -q, -h, 127.0.0.1, -U, noughts]
      interval: 5s
      start_period: 60s
    security_opt: ["no-new-privileges:true"]
    logging: *rotated

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [node1, node2, node3]
    environment:
      DOMAIN: ${DOMAIN:-}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging: *rotated

networks:
  default:
    ipam:
      config:
        - subnet: *subnet
  engines:
    internal: true

volumes:
  node1:
  node2:
  node3:
  log:
  tls:
  certificates:
