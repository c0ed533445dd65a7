import picocolors from 'picocolors';

// Left to itself, picocolors also colors pipes on Windows and wherever CI is set.
const isColored = process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

export const style = picocolors.createColors(isColored);
