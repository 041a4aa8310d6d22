FROM node:24-trixie-slim AS build
WORKDIR /build
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund
COPY tsconfig.json ./
COPY scripts scripts
COPY addon/custom_components addon/custom_components
COPY registry registry
COPY evals evals
COPY translations translations
COPY src src
RUN node scripts/build.js && node scripts/warm-up.js

FROM node:24-trixie-slim
RUN apt-get update && apt-get install -y --no-install-recommends git && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY package.json addon/start.sh ./
COPY registry registry
COPY evals evals
COPY --from=build /build/dist dist
RUN mkdir -p bin && ln -sf ../dist/bridle.js bin/bridle
ENV PATH=/app/bin:$PATH \
    BRIDLE_OPTIONS=/data/options.json \
    BRIDLE_DATA_DIR=/data \
    BRIDLE_CONFIG_DIR=/config \
    BRIDLE_HA_CONFIG_DIR=/homeassistant \
    BRIDLE_HOST=0.0.0.0
CMD ["/app/start.sh"]
