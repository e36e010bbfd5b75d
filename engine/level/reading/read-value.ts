// Checks a value against a schema, and words what is wrong with it.

import * as v from 'valibot';
import { unknownName } from '../../ecs/unknown-name.ts';
import type { Path } from '../object.ts';

/** Makes the error for a problem at `path` inside the value. */
export type Blame = (path: Path, problem: string) => Error;

export function readValue<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown, blame: Blame): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;

  const [issue] = result.issues;
  const path = (issue.path ?? []).map((step) => step.key as string | number);
  throw blame(path, describeIssue(issue, path));
}

function describeIssue({ type, expected, received, input, message }: v.BaseIssue<unknown>, path: Path): string {
  const choices = Array.from(expected?.matchAll(/"([^"]+)"/g) ?? [], ([, choice]) => choice);

  if (type === 'strict_object' && expected === 'never')
    return `there is no field "${path.at(-1)}". Check its spelling.`;
  if (type === 'strict_tuple') return 'give three numbers, as [x, y, z].';
  if (input === undefined)
    return typeof path.at(-1) === 'number' ? 'give three numbers, as [x, y, z].' : 'this is missing. Add it.';
  if (typeof input === 'string' && (type === 'picklist' || type === 'variant')) {
    if (choices.length === 0) return 'write this as a number, without quotes.';
    return unknownName('value', input, new Set(choices)).message;
  }
  if (type === 'max_length') return `its length is ${received}, and the limit is ${expected?.slice(2)}.`;
  if (type === 'min_value') return `${received} is too small. Give at least ${expected?.slice(2)}.`;
  if (type === 'max_value') return `${received} is too large. Give at most ${expected?.slice(2)}.`;
  if (type === 'integer') return `${received} is not a whole number.`;
  return type === 'regex' ? message : `expected ${expected?.toLowerCase()}, but found ${received.slice(0, 80)}.`;
}
