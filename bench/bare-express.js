// The yardstick: an Express route that echoes JSON, and does nothing else.
import express from 'express';

const server = express()
  .post('/games/:id/guesses', express.json(), (request, response) => response.status(201).json(request.body))
  .listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
