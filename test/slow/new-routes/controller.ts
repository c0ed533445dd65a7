import { Body, Get, Hidden, Post, Query, Route } from '@tsoa/runtime';
import { BaseController } from '../../../src/api/controllers/base.js';

interface Circle {
  radius: number;
}

interface Square {
  side: number;
}

interface Labelled {
  label: string;
}

/** Kinds of route that the API does not have yet. Each answers with what it was given. */
@Route('new')
export class NewRoutesController extends BaseController {
  @Get('tags')
  tags(@Query() tag: string[]): string[] {
    return tag;
  }

  @Post('array')
  array(@Body() circles: Circle[]): number[] {
    return circles.map(({ radius }) => radius);
  }

  @Post('union')
  union(@Body() shape: Circle | Square): unknown {
    return shape;
  }

  @Post('intersection')
  intersection(@Body() shape: Circle & Labelled): unknown {
    return shape;
  }

  @Post('hidden')
  @Hidden()
  hidden(@Body() square: Square, @Query() scale?: number): unknown {
    return { side: square.side * (scale ?? 1) };
  }
}
