import { Router } from 'express';
import swaggerUi from 'swagger-ui-express';
import { PROBLEMS } from './problems.js';
import { SPEC } from './spec.js';

/** The API's account of itself: the spec, Swagger UI, and a line at the address of each problem's `type`. */
export function docsRouter(): Router {
  const page = {
    customSiteTitle: 'Mastermind API',
    customCss: '.swagger-ui .topbar { display: none }',
    swaggerUrl: '../openapi.json',
    // The default would send the spec's address to an outside validator.
    swaggerOptions: { validatorUrl: null },
  };
  const router = Router();
  router.get('/openapi.json', (_, response) => response.json(SPEC));
  router.use('/docs', swaggerUi.serveFiles(undefined, page));
  router.get('/docs', swaggerUi.setup(undefined, page));
  for (const [name, { status, title, meaning }] of Object.entries(PROBLEMS)) {
    router.get(`/problems/${name}`, (_, response) => {
      response.type('text').send(`${title} (${status})\n${meaning}\n`);
    });
  }
  return router;
}
