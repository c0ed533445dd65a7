/** A press that moves less than this is no drag. */
const SLOP_PX = 8;
/** A finger hides where it is, so a drop this near the open row counts as in it. */
const REACH_PX = 24;

interface PegActions {
  onPress(): void;
  /** Gets the hole that the peg lands in, or null for none. Without it, the peg cannot be dragged. */
  onDrop?(hole: number | null): void;
  /** A right click or a long press. */
  onMenu?(): void;
}

/**
 * The handlers of a button whose peg can be pressed or dragged. Pointer events serve a finger and a mouse alike,
 * which HTML's own drag and drop does not. They decide on presses too, since a browser sends no click for a finger
 * that slides, or that stops a scroll. Clicks are left to keyboards and screen readers.
 */
export function pegHandlers(actions: PegActions): {
  onClick(): void;
  onPointerDown(event: PointerEvent): void;
  onContextMenu(event: Event): void;
} {
  return {
    onClick: actions.onPress,
    onPointerDown: (event) => event.button === 0 && !event.ctrlKey && follow(event, actions),
    onContextMenu(event) {
      if (actions.onMenu) event.preventDefault();
      actions.onMenu?.();
    },
  };
}

function follow(down: PointerEvent, { onPress, onDrop, onMenu }: PegActions): void {
  const button = down.currentTarget as HTMLElement;
  const start = button.getBoundingClientRect();
  const peg = onDrop && button.querySelector('.peg');
  const gesture = new AbortController();
  let hasMoved = false;
  let ghost: HTMLElement | undefined;

  const end = (): void => {
    gesture.abort();
    ghost?.remove();
  };
  const move = ({ clientX, clientY }: PointerEvent): void => {
    hasMoved ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) >= SLOP_PX;
    if (!hasMoved || !peg) return;
    ghost ??= document.body.appendChild(peg.cloneNode(true) as HTMLElement);
    ghost.classList.add('dragged');
    ghost.style.translate = `calc(${clientX}px - 50%) calc(${clientY}px - 50%)`;
  };
  const release = (up: PointerEvent): void => {
    end();
    dropNextClick();
    if (!hasMoved || isWithin(start, up)) onPress();
    else if (peg) onDrop(nearestHole(up));
  };

  const { signal } = gesture;
  const listeners = { pointermove: move, pointerup: release, pointercancel: end };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    addEventListener(type, (event) => event.pointerId === down.pointerId && listeners[type](event), {
      signal,
    });
  }
  if (onMenu) addEventListener('contextmenu', end, { signal });
}

/** The browser may yet send a click for the gesture that has just ended. A keyboard's has no `detail`. */
function dropNextClick(): void {
  const untilNextPress = new AbortController();
  const options = { capture: true, signal: untilNextPress.signal };
  const drop = (click: MouseEvent): void => {
    untilNextPress.abort();
    if (click.detail === 0) return;
    click.stopPropagation();
    click.preventDefault();
  };
  addEventListener('click', drop, options);
  addEventListener('pointerdown', () => untilNextPress.abort(), options);
}

function nearestHole(pointer: PointerEvent): number | null {
  const holes = [...document.querySelectorAll('.socket')];
  const row = holes[0]?.closest('.row, .board')?.getBoundingClientRect();
  // On a phone the row can be behind the colours.
  const isOnPalette = document.elementFromPoint(pointer.clientX, pointer.clientY)?.closest('.palette');
  if (!row || isOnPalette || !isWithin(row, pointer, REACH_PX)) return null;
  const distances = holes.map((hole) => {
    const { x, width } = hole.getBoundingClientRect();
    return Math.abs(x + width / 2 - pointer.clientX);
  });
  return distances.indexOf(Math.min(...distances));
}

function isWithin(
  { left, right, top, bottom }: DOMRect,
  { clientX: x, clientY: y }: PointerEvent,
  margin = 0,
): boolean {
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}
