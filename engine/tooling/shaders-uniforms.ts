// Keeps GLSL from reading a struct by value out of a uniform block. For one such read, ANGLE on Direct3D copies every
// block of the shader into variables (`needStructMapping` in its OutputHLSL.cpp), on each pixel.

interface Type {
  readonly name: string;
  /** Of an array. */
  readonly length?: number;
}

type Structs = ReadonlyMap<string, ReadonlyMap<string, Type>>;

/** An expression such as `grid.lights[i]`, which starts at a block's variable and is a struct or an array of them. */
export interface StructRead {
  readonly start: number;
  readonly text: string;
  readonly type: Type;
}

const STRUCT = /\bstruct (\w+)\s*\{([^}]*)\}/g;
const MEMBER = /(\w+) (\w+)(?:\[(\d+)\])?;/g;
const BLOCK = /\buniform \w+\s*\{([^}]*)\}/g;

function membersOf(body: string): [string, Type][] {
  return [...body.matchAll(MEMBER)].map(([, type, name, length]) => [
    name,
    { name: type, length: length ? Number(length) : undefined },
  ]);
}

function structsOf(glsl: string): Structs {
  return new Map([...glsl.matchAll(STRUCT)].map(([, name, body]) => [name, new Map(membersOf(body))]));
}

/** The place after the bracket that closes the one at `open`. */
function afterIndex(glsl: string, open: number): number {
  let at = open + 1;
  while (glsl[at] !== ']') at = glsl[at] === '[' ? afterIndex(glsl, at) : at + 1;
  return at + 1;
}

/** Follows indices and members from the variable that ends at `end`. Null once they lead to something plain. */
function followAccess(glsl: string, end: number, type: Type, structs: Structs): { end: number; type: Type } | null {
  const members = structs.get(type.name);
  if (!members) return null;
  if (glsl[end] === '[') return followAccess(glsl, afterIndex(glsl, end), { name: type.name }, structs);

  const [access, name] = /^\.(\w+)/.exec(glsl.slice(end)) ?? [];
  const member = members.get(name as string);
  return access && member ? followAccess(glsl, end + access.length, member, structs) : { end, type };
}

/** In the order of the text. */
export function findStructReads(glsl: string): StructRead[] {
  const structs = structsOf(glsl);
  const blocks = [...glsl.matchAll(BLOCK)];
  const variables = new Map(blocks.flatMap(([, body]) => membersOf(body)));
  const isDeclaration = (at: number): boolean =>
    blocks.some(({ 0: block, index }) => at >= index && at < index + block.length);

  return [...glsl.matchAll(/(?<![\w.])\w+/g)].flatMap(({ 0: name, index: start }) => {
    const type = variables.get(name);
    const read = type && !isDeclaration(start) && followAccess(glsl, start + name.length, type, structs);
    return read ? [{ start, text: glsl.slice(start, read.end), type: read.type }] : [];
  });
}

function construct(path: string, { name, length }: Type, structs: Structs): string {
  const members = structs.get(name);
  if (!members) return path;

  if (length === undefined) {
    return `${name}(${[...members].map(([member, type]) => construct(`${path}.${member}`, type, structs)).join(', ')})`;
  }
  const elements = Array.from({ length }, (_, index) => construct(`${path}[${index}]`, { name }, structs));
  return `${name}[${length}](${elements.join(', ')})`;
}

/** Builds each such struct from its members instead. An index can be repeated, since naga puts calls in temporaries. */
export function readByMembers(glsl: string): string {
  // The last first, so that a read inside another's index is done before it is repeated.
  const read = findStructReads(glsl).at(-1);
  if (!read) return glsl;

  const { start, text, type } = read;
  return readByMembers(glsl.slice(0, start) + construct(text, type, structsOf(glsl)) + glsl.slice(start + text.length));
}
