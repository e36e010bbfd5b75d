// Does what the user asked of a tool, at once or in time, and tells why if it is refused.

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** `refresh` is called after the action, and again once its promise has settled. */
export function attemptAction(action: () => unknown, onRefusal: (reason: string) => void, refresh: () => void): void {
  const refuse = (error: unknown): void => onRefusal(messageOf(error));

  try {
    const result = action();
    if (result instanceof Promise) result.catch(refuse).finally(refresh);
  } catch (error) {
    refuse(error);
  }
  refresh();
}
