// Loads the meshopt and Draco decoders from our own bundle, only for files that use them.

let dracoDecoder: Promise<unknown> | undefined;

/** The dependencies that glTF Transform asks for to read a file with these extensions. */
export async function loadDecoders(extensionsUsed: readonly string[]): Promise<Record<string, unknown>> {
  const decoders: Record<string, unknown> = {};

  if (extensionsUsed.includes('EXT_meshopt_compression')) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    decoders['meshopt.decoder'] = MeshoptDecoder;
  }

  if (extensionsUsed.includes('KHR_draco_mesh_compression')) {
    dracoDecoder ??= createDracoDecoder().catch((error: unknown) => {
      // A failed download is tried again by the next model.
      dracoDecoder = undefined;
      throw error;
    });
    decoders['draco3d.decoder'] = await dracoDecoder;
  }
  return decoders;
}

async function createDracoDecoder(): Promise<unknown> {
  // @ts-expect-error The package has no types, and its main entry would bring the encoder too.
  const { default: createModule } = await import('draco3dgltf/draco_decoder_gltf_nodejs.js');

  // In Node the decoder finds its WebAssembly beside itself. In a browser only the bundler knows where that went.
  if (globalThis.location === undefined) return createModule();

  const { default: address } = await import('draco3dgltf/draco_decoder_gltf.wasm?url');
  return createModule({ locateFile: (): string => address });
}
