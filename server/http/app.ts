import { fileURLToPath } from "node:url";
import express, { type Express } from "express";
import helmet from "helmet";
import sirv from "sirv";
import { answerOnlyAs, NAMED_API } from "../cluster/routing.ts";
import { api } from "./api.ts";
import type { Context } from "./context.ts";
import { answerError, HttpError } from "./errors.ts";

/** This file and its bundle, in dist/server, are both two folders below the project. */
const CLIENT_FOLDER = fileURLToPath(new URL("../../dist/client", import.meta.url));

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", "data:", "blob:"],
      fontSrc: ["'self'", "data:"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  // Whether to insist on HTTPS is for whoever sets it up.
  strictTransportSecurity: false,
  // With no referrer at all, browsers blank the Origin that the cross-site check reads.
  referrerPolicy: { policy: "same-origin" },
});

const pages = sirv(CLIENT_FOLDER, {
  // Looks at the disk on each request. Its cached listing would crash the process after a rebuild.
  dev: true,
  single: true,
  // A missing file is a 404, and not the page.
  ignores: ["\\.\\w+$"],
  etag: true,
  brotli: true,
  gzip: true,
  setHeaders(response, path) {
    if (/^\/assets\/.+\.\w+$/.test(path)) response.setHeader("Cache-Control", "public, max-age=31536000, immutable");
  },
});

export function createApp(context: Context): Express {
  const { store, options, cluster } = context;
  const routes = api(context);
  const app = express();
  app.set("trust proxy", options.trustProxy);
  app.use(securityHeaders);
  app.get("/healthz", (_request, response) => {
    if (!store.isHealthy()) throw new HttpError(503, "The database cannot be reached.");
    response.type("text").send("ok");
  });
  app.use("/api", routes);
  if (cluster) app.use(NAMED_API, answerOnlyAs(cluster.name), routes);
  app.get("/{*path}", pages);
  app.use(() => {
    throw new HttpError(404, "There is nothing at this address.");
  });
  app.use(answerError);
  return app;
}
