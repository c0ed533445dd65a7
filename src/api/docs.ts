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
    // The default validator is an outside service, which would be sent the spec's address.
    swaggerOptions: {
      validatorUrl: null,
      requestInterceptor: useLastGame,
      responseInterceptor: rememberGame,
    },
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

// These two are sent to the browser as source, so they can use nothing else of this file.

/** Makes "Try it out" work unedited: the example id stands for the game started last, or else a new one. */
async function useLastGame(request: { url: string; method: string }): Promise<object> {
  const exampleId = '0'.repeat(32);
  if (!request.url.includes(exampleId)) return request;
  const page = document.body.dataset;
  page.game ??= (await (await fetch('../games', { method: 'POST' })).json()).id;
  request.url = request.url.replace(exampleId, String(page.game));
  if (request.method === 'DELETE') delete page.game;
  return request;
}

function rememberGame(response: { headers: { location?: string } }): object {
  const id = response.headers.location?.match(/^\/games\/(.+)/)?.[1];
  if (id) document.body.dataset.game = id;
  return response;
}
