/** A press that moves less than this is a click. */
const SLOP_PX = 8;

/**
 * Lets the peg in the pressed element be dragged. `onDrop` gets the hole that it lands on, or null for none.
 * Pointer events serve a finger and a mouse alike, which HTML's own drag and drop does not.
 */
export function dragPeg(down: PointerEvent, onDrop: (hole: number | null) => void): void {
  const peg = (down.currentTarget as Element).querySelector('.peg');
  if (peg === null || down.button !== 0 || !down.isPrimary) return;
  const dragging = new AbortController();
  const { signal } = dragging;
  let ghost: HTMLElement | undefined;

  const move = ({ clientX, clientY }: PointerEvent): void => {
    if (!ghost && Math.hypot(clientX - down.clientX, clientY - down.clientY) < SLOP_PX) return;
    ghost ??= document.body.appendChild(peg.cloneNode(true) as HTMLElement);
    ghost.classList.add('dragged');
    ghost.style.translate = `calc(${clientX}px - 50%) calc(${clientY}px - 50%)`;
  };
  const end = (): void => {
    dragging.abort();
    ghost?.remove();
  };
  const drop = ({ clientX, clientY }: PointerEvent): void => {
    end();
    const target = document.elementFromPoint(clientX, clientY);
    // Let go where it was picked up, it is a click, and the browser will send one.
    if (!ghost || peg.parentElement?.contains(target)) return;
    const hole = target?.closest<HTMLElement>('[data-hole]')?.dataset.hole;
    onDrop(hole === undefined ? null : Number(hole));
  };
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', drop, { signal });
  addEventListener('pointercancel', end, { signal });
}
