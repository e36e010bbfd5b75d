// The size of WebAssembly memory, which neither Rapier nor Recast reports.

/** Call before any module is instantiated. Returns a function that gives the megabytes of them all. */
export function watchWasmMemory(): () => number {
  const memories = new Set<WebAssembly.Memory>();

  for (const method of ['instantiate', 'instantiateStreaming']) {
    const original = WebAssembly[method];

    WebAssembly[method] = async (...given) => {
      const result = await original(...given);
      for (const value of Object.values((result.instance ?? result).exports)) {
        if (value instanceof WebAssembly.Memory) memories.add(value);
      }
      return result;
    };
  }
  return () => [...memories].reduce((sum, { buffer }) => sum + buffer.byteLength, 0) / 1e6;
}
