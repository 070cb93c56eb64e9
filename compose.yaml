services:
  chronicler:
    build: .
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      # These two belong to the image, whatever .env says.
      DATABASE_PATH: data/chronicler.sqlite
      HEALTH_PORT: 8080
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the token of your bot in .env}
    volumes:
      - data:/app/data
    stop_grace_period: 30s
    logging:
      driver: local

volumes:
  data:
