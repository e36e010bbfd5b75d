// Draws one view's quads. Trails, pictured particles and lit sprites go into the scene, among the particles. Other marks
// go over the finished picture, so that no exposure, bloom, tone mapping or upscaling touches them.

import type { BindGroup, GpuBuffer, Pass, Pipeline, Texture } from '../../gpu/device.ts';
import type { EffectsDrawer, EffectsLighting } from '../effects/effects-drawer.ts';
import type { SpriteList } from '../effects/sprite-list.ts';
import { forTarget } from '../passes/pipeline-builder.ts';
import type { PostOutput, SceneTarget } from '../post/post-plan.ts';
import type { ResourceOwner } from '../resource-owner.ts';
import type { RenderScene } from '../scene/render-scene.ts';
import { StreamBuffer } from '../stream-buffer.ts';
import type { CameraView } from '../view/camera-view.ts';
import { addMark, isSeenBy, type Mark } from './marks.ts';
import { QUAD_FLOATS, QUAD_LAYOUT, QuadList } from './quad-list.ts';
import { amongParticles, cutIntoRuns, farToNear, type OrderedQuad, type QuadRun } from './quad-order.ts';
import { OVERLAY_BINDINGS, type QuadResources, resourcesOf, SCENE_BINDINGS } from './quad-resources.ts';
import type { QuadDrawer, QuadHost } from './quad-support.ts';
import { lightOnPictures, type QuadView } from './quad-view.ts';
import { addRibbon } from './ribbon-quads.ts';

/** Float offsets in `QuadFrame`, in shaders/optional/quads.wgsl. */
const PROJECTION = 16;
const NUMBERS = 32;
const UNIFORM_FLOATS = 40;
/** The most, in pixels along either axis, by which one of four samples lies off the middle. */
const SAMPLE_OFFSET = 0.4;
const LABEL = 'sprites';

interface Buffers {
  readonly instances: StreamBuffer;
  readonly uniforms: GpuBuffer;
  readonly sceneGroup: BindGroup;
}

/** What `upload` leaves for the passes. */
interface Plan {
  readonly target: SceneTarget;
  readonly output: PostOutput;
  readonly buffers: Buffers;
  readonly pipelines: NonNullable<QuadResources['pipelines']>;
  readonly inScene: readonly QuadRun[];
  readonly overlay: readonly QuadRun[];
}

export function createQuadDrawer(host: QuadHost, owner: ResourceOwner): QuadDrawer {
  const resources = resourcesOf(host);

  if (!resources.pipelines) resources.built.then(host.callbacks.onChanged, host.callbacks.onError);
  return new ViewQuads(resources, owner);
}

class ViewQuads implements QuadDrawer {
  readonly #resources: QuadResources;
  readonly #owner: ResourceOwner;
  readonly #quads = new QuadList();
  readonly #uniforms = new Float32Array(UNIFORM_FLOATS);
  #sorted = new Float32Array(0);
  #buffers: Buffers | undefined;
  #overlayGroup: { readonly depth: Texture; readonly group: BindGroup } | undefined;
  #prepared: { readonly view: QuadView; readonly firstOverlaid: number; readonly decals: number } | undefined;
  #plan: Plan | undefined;

  constructor(resources: QuadResources, owner: ResourceOwner) {
    this.#resources = resources;
    this.#owner = owner;
  }

  get readsDepth(): boolean {
    return this.#plan !== undefined && this.#plan.overlay.length > 0 && !isSceneFinal(this.#plan);
  }

  prepare(scene: RenderScene, camera: CameraView, lighting: EffectsLighting, heightPixels: number): void {
    const quads = this.#quads;
    const marks = (scene.marks as Mark[]).filter((mark) => isSeenBy(mark, scene.camera));
    const pictureLight = lightOnPictures(scene.environment, lighting.ambient);
    const view: QuadView = { camera, resources: this.#resources, heightPixels, pictureLight, ...lighting };

    quads.clear();
    for (const ribbon of scene.effects.ribbons) addRibbon(quads, ribbon, scene.timeSeconds, view);
    for (const mark of marks) if (mark.options.lit) addMark(quads, mark, view);

    const firstOverlaid = quads.count;
    for (const mark of marks) if (!mark.options.lit) addMark(quads, mark, view);
    this.#prepared = { view, firstOverlaid, decals: scene.effects.decals.count };
  }

  upload(target: SceneTarget, output: PostOutput, particles: SpriteList): void {
    const { pipelines } = this.#resources;
    const quads = this.#quads;
    this.#plan = undefined;
    if (!pipelines || !this.#prepared) return;

    const { view, firstOverlaid, decals } = this.#prepared;
    const overlay = farToNear(quads, firstOverlaid, quads.count).map((quad) => ({ quad, after: 0 }));
    const inScene = amongParticles(quads, farToNear(quads, 0, firstOverlaid), particles, decals, view);
    if (quads.count === 0) return;

    this.#buffers ??= this.#createBuffers();
    this.#writeQuads(this.#buffers, [...inScene, ...overlay]);
    this.#writeUniforms(this.#buffers, view, target, output);
    this.#plan = {
      target,
      output,
      pipelines,
      buffers: this.#buffers,
      inScene: cutIntoRuns(quads, inScene, 0),
      overlay: cutIntoRuns(quads, overlay, inScene.length),
    };
  }

  draw(pass: Pass, effects: EffectsDrawer): void {
    const plan = this.#plan;
    if (!plan) return void effects.draw(pass);

    const pipeline = forTarget(plan.pipelines.inScene, plan.target.hdr);
    let drawn = 0;

    for (const run of plan.inScene) {
      effects.draw(pass, drawn, run.after);
      drawn = run.after;
      this.#drawRun(pass, plan, pipeline, plan.buffers.sceneGroup, run);
    }
    effects.draw(pass, drawn);

    if (!isSceneFinal(plan)) return;
    for (const run of plan.overlay) this.#drawRun(pass, plan, pipeline, plan.buffers.sceneGroup, run);
  }

  drawOverlay(): void {
    const plan = this.#plan;
    if (!plan || !this.readsDepth) return;

    const group = this.#groupWith(plan.buffers, plan.target.depth);
    const pass = this.#owner.device.beginPass({ label: LABEL, color: { texture: plan.output.screen } });

    for (const run of plan.overlay) this.#drawRun(pass, plan, plan.pipelines.overlay, group, run);
    pass.end();
  }

  #writeQuads({ instances }: Buffers, order: readonly OrderedQuad[]): void {
    const { data } = this.#quads;
    if (this.#sorted.length < data.length) this.#sorted = new Float32Array(data.length);

    for (const [index, { quad }] of order.entries()) {
      this.#sorted.set(data.subarray(quad * QUAD_FLOATS, (quad + 1) * QUAD_FLOATS), index * QUAD_FLOATS);
    }
    instances.write(this.#sorted, order.length * QUAD_LAYOUT.stride);
  }

  #writeUniforms(
    { uniforms }: Buffers,
    { camera, fogDensity }: QuadView,
    target: SceneTarget,
    { screen }: PostOutput,
  ): void {
    const { width, height, samples } = target.depth;
    const ofDepth = [width / screen.width, height / screen.height, samples > 1 ? SAMPLE_OFFSET : 0];

    this.#uniforms.set(camera.view);
    this.#uniforms.set(camera.projection, PROJECTION);
    this.#uniforms.set([camera.exposure, Number(target.hdr), fogDensity, camera.focusDistance, ...ofDepth], NUMBERS);
    this.#owner.device.writeBuffer(uniforms, 0, this.#uniforms);
  }

  #drawRun(pass: Pass, { buffers }: Plan, pipeline: Pipeline, group: BindGroup, run: QuadRun): void {
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    pass.setBindGroup(1, this.#resources.images.group(Math.max(run.bank, 0)));
    pass.setVertexBuffer(0, buffers.instances.buffer, run.first * QUAD_LAYOUT.stride);
    pass.draw(4, run.count);
  }

  #createBuffers(): Buffers {
    const owner = this.#owner;
    const { device } = owner;
    const uniforms = owner.own(device.createBuffer({ label: LABEL, usage: 'uniform', size: UNIFORM_FLOATS * 4 }));
    const sceneGroup = owner.own(
      device.createBindGroup({ label: LABEL, layout: SCENE_BINDINGS, resources: [uniforms] }),
    );

    return { instances: new StreamBuffer(owner, LABEL), uniforms, sceneGroup };
  }

  #groupWith({ uniforms }: Buffers, depth: Texture): BindGroup {
    const owner = this.#owner;

    if (this.#overlayGroup?.depth !== depth) {
      const group = owner.device.createBindGroup({
        label: LABEL,
        layout: OVERLAY_BINDINGS,
        resources: [uniforms, depth],
      });

      owner.release(this.#overlayGroup?.group);
      this.#overlayGroup = { depth, group: owner.own(group) };
    }
    return this.#overlayGroup.group;
  }
}

/** With no post chain, the scene is the finished picture, and its depth cannot be sampled. */
function isSceneFinal({ target, output }: Plan): boolean {
  return target.color === output.screen;
}
