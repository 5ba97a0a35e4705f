// Reads what was thrown.

/** The protocol's `ContentModified`. */
const TEXT_HAS_CHANGED = -32801;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function isOutdated(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === TEXT_HAS_CHANGED;
}
