// What the browser keeps for a player: a name for every room, and a seat's token across one reload.

const NAME_KEY = 'retake.name';
const STAY_KEY = 'retake.stay';

/** A membership of a room, which its token takes up again. */
export interface Stay {
  readonly room: string;
  readonly token: string | undefined;
  readonly name: string;
}

/** Storage throws where the browser blocks it, as in some frames. Play then goes on without it. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function recallName(): string {
  return attempt(() => localStorage.getItem(NAME_KEY)) ?? '';
}

export function rememberName(name: string): void {
  attempt(() => localStorage.setItem(NAME_KEY, name));
}

/** What the tab's last page left for this room. It is taken out of storage, which a duplicated tab gets a copy of. */
export function takeStay(room: string): Stay | undefined {
  const stay = attempt(() => JSON.parse(sessionStorage.getItem(STAY_KEY) ?? 'null'));

  attempt(() => sessionStorage.removeItem(STAY_KEY));
  return stay?.room === room && typeof stay.token === 'string' && typeof stay.name === 'string' ? stay : undefined;
}

/** Has the stay stored only while the page is away, until `signal` ends that. */
export function keepOverReload(stay: () => Stay, signal: AbortSignal): void {
  const store = (): void => attempt(() => sessionStorage.setItem(STAY_KEY, JSON.stringify(stay())));

  window.addEventListener('pagehide', store, { signal });
  window.addEventListener('pageshow', () => takeStay(stay().room), { signal });
}
