// The pipelines that draw lit surfaces: the built-in set, and one set for each of the user's materials.

import { forward } from '../../../shaders/generated/scene/forward.ts';
import type { Pipeline, Shader, UserShader } from '../../gpu/device.ts';
import type { RenderCallbacks } from '../callbacks.ts';
import { FRAME_BINDINGS, surfaceBindGroups, vertexLayouts } from '../models/layouts.ts';
import { readsMaps, SURFACE_KINDS, type SurfaceKind } from '../models/surface-kind.ts';
import { ResourceOwner } from '../resource-owner.ts';
import { forTarget, PipelineBuilder, type SceneDescriptor, type ScenePipeline } from './pipeline-builder.ts';

const STATES: Record<SurfaceKind, { variant: string } & Pick<SceneDescriptor, 'cullMode' | 'blend'>> = {
  plain: { variant: 'Plain', cullMode: 'back' },
  plainTwoSided: { variant: 'Plain' },
  textured: { variant: 'Textured', cullMode: 'back' },
  texturedTwoSided: { variant: 'Textured' },
  cutout: { variant: 'Cutout' },
  blend: { variant: 'Cutout', blend: 'alpha' },
};

interface PipelineSet {
  owner: ResourceOwner;
  /** Rigid, then posed. */
  kinds: Map<SurfaceKind, ScenePipeline[]>;
}

export class SurfacePipelines {
  /** By the name of the user's material. The built-in one has none. */
  readonly #sets = new Map<string | undefined, PipelineSet>();
  readonly #owners = new Set<ResourceOwner>();
  readonly #stopListening: (() => void)[] = [];

  async build(
    builder: PipelineBuilder,
    materials: Readonly<Record<string, UserShader>>,
    { onError, onChanged }: RenderCallbacks,
  ): Promise<void> {
    const builds = Object.entries(materials).map(async ([name, material]) => {
      if (material.hook !== 'surface') {
        throw new Error(
          `The material "${name}" (${material.name}.wgsl) defines \`${material.hook}\`. Define \`fn surface\`.`,
        );
      }

      const rebuild = (progress?: PipelineBuilder): Promise<void> => {
        const { variants } = material;
        return this.#buildSet(name, variants, builder, progress, () => material.variants === variants);
      };
      this.#stopListening.push(material.onChange(() => void rebuild().then(onChanged, onError)));
      await rebuild(builder);
    });

    await Promise.all([this.#buildSet(undefined, forward, builder, builder, () => true), ...builds]);
  }

  get(custom: string | undefined, kind: SurfaceKind, posed: boolean, hdr: boolean): Pipeline {
    const pipelines = this.#sets.get(custom)?.kinds.get(kind);
    if (!pipelines) throw new Error(`The material "${custom}" has no ${kind} pipeline.`);
    return forTarget(pipelines[posed ? 1 : 0], hdr);
  }

  dispose(): void {
    for (const stop of this.#stopListening) stop();
    for (const owner of this.#owners) owner.releaseAll();
  }

  /** The set in use stays until the whole of a new one is built, and for good if that fails. */
  async #buildSet(
    name: string | undefined,
    variants: Readonly<Record<string, Shader>>,
    { owner: { device } }: PipelineBuilder,
    progress: PipelineBuilder | undefined,
    isLatest: () => boolean,
  ): Promise<void> {
    const owner = new ResourceOwner(device);
    const builder = new PipelineBuilder(owner);
    let unused: ResourceOwner | undefined = owner;
    this.#owners.add(owner);

    const builds = SURFACE_KINDS.filter((kind) => name === undefined || readsMaps(kind)).map(async (kind) => {
      const both = [false, true].map((posed) => builder.buildForScene(describe(variants, kind, posed)));
      return [kind, await Promise.all(both.map((build) => progress?.track(build) ?? build))] as const;
    });

    try {
      const kinds = new Map(await Promise.all(builds));
      if (!isLatest() && this.#sets.has(name)) return;

      unused = this.#sets.get(name)?.owner;
      this.#sets.set(name, { owner, kinds });
    } finally {
      unused?.releaseAll();
      if (unused) this.#owners.delete(unused);
    }
  }
}

function describe(variants: Readonly<Record<string, Shader>>, kind: SurfaceKind, posed: boolean): SceneDescriptor {
  const { variant, ...state } = STATES[kind];
  const shader = variants[(posed ? 'posed' : 'rigid') + variant];

  return {
    label: `${shader.name} ${kind}`,
    shader,
    bindGroups: surfaceBindGroups(FRAME_BINDINGS),
    vertexBuffers: vertexLayouts(readsMaps(kind), posed),
    writesDepth: kind !== 'blend',
    ...state,
  };
}
