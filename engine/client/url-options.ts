// The options that a page takes from its address.

import type { SlotChoices } from '../ecs/schedule.ts';
import { unknownName } from '../ecs/unknown-name.ts';
import { parseNames, parsePairs, parseWholeNumber } from '../sim/rules/option-text.ts';
import { MAX_SEED, type MatchOptions } from '../sim/simulation.ts';
import { QUALITIES, type Quality } from './graphics/display.ts';
import type { BackendName } from './graphics/graphics-error.ts';

const BACKENDS = ['webgpu', 'webgl2'] as const;
const SWITCH = ['0', '1'] as const;

/** What the address asked for. Whatever it left out is undefined. */
export interface UrlOptions {
  readonly backend?: BackendName;
  readonly quality?: Quality;
  readonly scenario?: string;
  readonly seed?: number;
  readonly mods?: readonly string[];
  readonly systems?: SlotChoices;
  readonly bot?: boolean;
  readonly paused?: boolean;
  readonly debug?: boolean;
  /** Whether to open the level editor. */
  readonly edit?: boolean;
  /** The online room to join, with a name and perhaps only to watch. */
  readonly room?: string;
  readonly name?: string;
  readonly spectate?: boolean;
}

/** Parameters of other names are left alone: hosts add their own. Scenarios and mods are checked by the match. */
export function readUrlOptions(search: string): UrlOptions {
  const parameters = new URLSearchParams(search);

  function read<Value>(name: string, parse: (text: string) => Value): Value | undefined {
    const text = parameters.get(name)?.trim();
    return text === undefined ? undefined : parse(text);
  }

  function choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    return read(name, (text) => {
      const chosen = choices.find((each) => each === text.toLowerCase());
      if (!chosen) throw unknownName(`${name} value`, text, choices);
      return chosen;
    });
  }

  const flag = (name: string): boolean | undefined => read(name, () => choice(name, SWITCH) === '1');
  // A game without seats may have its own use for `room`, `name` and `spectate`, so none of their values is a mistake.
  const room = read('room', String);

  return {
    backend: choice('backend', BACKENDS),
    quality: choice('quality', QUALITIES),
    scenario: read('scenario', String),
    seed: read('seed', (text) => parseWholeNumber('seed', text, MAX_SEED)),
    mods: read('mods', parseNames),
    systems: read('systems', (text) => parsePairs(text, 'systems=movement:off')),
    bot: flag('bot'),
    paused: flag('paused'),
    debug: flag('debug'),
    // A game may have its own use for other values.
    ...(parameters.get('edit') === '1' && { edit: true }),
    ...(room && { room, name: read('name', String), spectate: read('spectate', (text) => text === '1') }),
  };
}

/** Sets these parameters in the page's address, and removes those that are empty or undefined. */
export function replaceParameters(values: Readonly<Record<string, string | undefined>>): void {
  const address = new URL(location.href);

  for (const [name, value] of Object.entries(values)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  address.search = address.search.replace(/%2C|%3A/g, decodeURIComponent);
  if (address.href !== location.href) history.replaceState(history.state, '', address);
}

/** Puts the mods and the choices of system into the page's address, so that a reload or a link keeps them. */
export function writeUrlOptions({ mods = [], systems = {} }: MatchOptions): void {
  const choices = Object.entries(systems).map((pair) => pair.join(':'));

  replaceParameters({ mods: mods.join(','), systems: choices.join(',') });
}
