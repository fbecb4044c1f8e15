# Noughts behind Caddy, with TLS. In this folder: echo DOMAIN=games.example.org > .env && docker compose up -d --build
# More settings go into `environment`, as NOUGHTS_ variables.
name: noughts

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    environment:
      NOUGHTS_PUBLIC_URL: https://${DOMAIN:?name your host in docker/.env, as DOMAIN=games.example.org}
      NOUGHTS_TRUSTED_PROXY: &subnet 172.30.83.0/29
    volumes:
      - data:/var/lib/noughts
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &rotated
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [server]
    environment:
      DOMAIN: ${DOMAIN:-}
      UPSTREAM: server:8080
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

volumes:
  data:
  certificates:
