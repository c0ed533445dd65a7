// AssemblyScript. Counts the kernel's work for the caller's budget, in units of about a nanosecond.

let work: u64 = 0;

export function charge(units: u32): void {
  work += units;
}

/** The work done since the last call. */
export function takeWork(): f64 {
  const done = work;
  work = 0;
  return <f64>done;
}
