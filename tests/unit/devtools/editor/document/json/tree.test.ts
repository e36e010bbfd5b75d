import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import {
  insertItem,
  moveItem,
  removeItem,
  setProperty,
} from '../../../../../../engine/devtools/editor/document/json/changes.ts';
import { Style } from '../../../../../../engine/devtools/editor/document/json/style.ts';
import { printJson, readJson } from '../../../../../../engine/devtools/editor/document/json/tree.ts';

const TOKENS = '{ "a" : [ 1 , [ 2 , 3 ,? ] , { "b" : "//" ,? } , [ ] ,? ] , "c" : { } , "d" : [ ] ,? }'.split(' ');

const gap = fc.array(fc.constantFrom(' ', '\t', '\n', '\r\n', '/* a, "b" // */', '/*\n*/', '// c, ] /*\n'), {
  maxLength: 3,
});

/** With anything between any two tokens, and with or without each trailing comma. */
const texts = fc
  .array(fc.tuple(gap, fc.boolean()), { minLength: TOKENS.length, maxLength: TOKENS.length })
  .map((parts) =>
    parts.map(([gaps, hasComma], at) => gaps.join('') + TOKENS[at].replace(',?', hasComma ? ',' : '')).join(''),
  );

function strictly(text: string) {
  const errors = [];
  const value = parse(text, errors, { allowTrailingComma: true });

  expect(errors, text).toEqual([]);
  return value;
}

test('a text is printed as it was read', () => {
  fc.assert(
    fc.property(texts, (text) => printJson(readJson(text)) === text),
    { seed: 1, numRuns: 300 },
  );
});

test('changes give the value that they should, wherever the comments are', () => {
  const changes = fc.array(fc.tuple(fc.nat(3), fc.constantFrom(0, 2), fc.nat(9)), { maxLength: 8 });

  const property = fc.property(texts, changes, (text, steps) => {
    const [json, plain] = [readJson(text), strictly(text)];
    const style = new Style(json);

    for (const [kind, which, pick] of steps) {
      const { key, value: list } = json.root.items[which];
      const index = pick % list.items.length;

      if (kind === 0) {
        const at = pick % (list.items.length + 1);
        insertItem(style, list, at, { e: [pick] });
        plain[key].splice(at, 0, { e: [pick] });
      } else if (kind === 1) {
        plain.c[pick % 2] = pick > 5 ? undefined : [pick];
        setProperty(style, json.root.items[1].value, String(pick % 2), plain.c[pick % 2], ['0', '1']);
      } else if (list.items.length > 0) {
        const taken = plain[key].splice(index, 1);

        if (kind === 2) removeItem(list, list.items[index]);
        else moveItem(list, list.items[index], 0);
        if (kind === 3) plain[key].unshift(...taken);
      }
    }
    expect(strictly(printJson(json))).toEqual(plain);
  });

  fc.assert(property, { seed: 1, numRuns: 500 });
});
