import { Controller } from '@tsoa/runtime';
import type { Caller, Services } from '../../service/index.js';

/** A controller is made for one request. */
export abstract class BaseController extends Controller {
  constructor(
    protected readonly services: Services,
    protected readonly caller: Caller,
  ) {
    super();
  }
}
