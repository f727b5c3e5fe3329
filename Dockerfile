# The full image has the compiler that better-sqlite3 needs where it finds no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci \
  && mkdir /app && npm pack --ignore-scripts --pack-destination /tmp \
  && tar -xzf /tmp/polyglean-*.tgz --strip-components 1 -C /app \
  && npm prune --omit=dev --ignore-scripts && mv node_modules /app/

FROM node:22-bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends chromium tini && rm -rf /var/lib/apt/lists/*
COPY --from=build /app /app
RUN ln -s /app/dist/cli.js /usr/local/bin/polyglean && chmod +x /app/dist/cli.js && install -d -o node /data
USER node
WORKDIR /data
# tini passes SIGTERM on, and reaps Chromium's children.
ENTRYPOINT ["tini", "--", "polyglean"]
CMD ["--help"]
