import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { Express, RequestHandler } from 'express';
import staticFiles from 'express-static-gzip';
import { methodNotAllowed } from '../problems.js';

export function builtWebFolder(): string {
  return join(createRequire(import.meta.url).resolve('mastermind/package.json'), '../dist/web');
}

/** Serves the browser game, from the compressed copies that the build leaves beside its files. */
export function serveWebFiles(app: Express, folder: string): void {
  if (!existsSync(folder)) return;
  const files = staticFiles(folder, {
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: {
      setHeaders(response, path) {
        const isHashed = basename(dirname(path)) === 'assets';
        response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    },
  });
  const nameAssets: RequestHandler = (_request, response, next) => {
    response.locals.route = '/assets/*';
    next();
  };
  // At its own addresses only, so that no request to the API waits for a look at the disk.
  app.get('/assets/*file', nameAssets, files);
  for (const name of ['', ...readdirSync(folder).filter((name) => name !== 'assets')]) {
    app
      .route(`/${name}`)
      .get(files)
      .all(methodNotAllowed(['GET']));
  }
}
