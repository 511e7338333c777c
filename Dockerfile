FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:20-bookworm-slim
WORKDIR /app
COPY --from=build /source/package.json ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/dist dist
RUN install --directory --owner node --mode 700 data
USER node
VOLUME /app/data
EXPOSE 2567
HEALTHCHECK CMD ["node", "--eval", "fetch('http://127.0.0.1:2567/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/server/main.js"]
CMD ["serve", "--host", "0.0.0.0"]
