// One view's frame from start to end: prepare on the CPU, upload, then the passes in order.

import type { BindGroup, Device, Pipeline, Texture } from '../gpu/device.ts';
import { Batcher } from './batching/batcher.ts';
import { type BlendOrder, orderBlended } from './batching/blend-order.ts';
import type { CullingContext } from './batching/cull-instances.ts';
import { NearModels } from './batching/prominence.ts';
import { Scenery } from './batching/scenery.ts';
import type { EffectsDrawer, EffectsLighting } from './effects/effects-drawer.ts';
import type { CustomMaterials } from './materials/custom-materials.ts';
import { PoseStore } from './models/pose-store.ts';
import type { ResidentModels } from './models/resident-models.ts';
import { ForwardPass } from './passes/forward-pass.ts';
import { FrameBindings } from './passes/frame-bindings.ts';
import { LinePass } from './passes/line-pass.ts';
import type { Lighting, LowPipelines } from './passes/low-pipelines.ts';
import type { ScenePipeline } from './passes/pipeline-builder.ts';
import { firstLampLayer, ShadowPass } from './passes/shadow-pass.ts';
import { SkyPass, type SkyPipelines } from './passes/sky-pass.ts';
import { SurfaceDrawer } from './passes/surface-drawer.ts';
import type { SurfacePipelines } from './passes/surface-pipelines.ts';
import type { PostChain, SceneTarget } from './post/post-chain.ts';
import type { PostOutput } from './post/post-plan.ts';
import type { ResourceOwner } from './resource-owner.ts';
import type { LightAround } from './scene/baked-light.ts';
import type { Environment } from './scene/environment.ts';
import type { RenderScene } from './scene/render-scene.ts';
import { installed, type QuadDrawer, type QuadHost } from './sprites/quad-support.ts';
import type { TierSettings } from './tiers.ts';
import { Adaptation } from './view/adaptation.ts';
import { CameraView } from './view/camera-view.ts';
import { Cascades, tierForView } from './view/cascades.ts';
import { ContactShadows } from './view/contact-shadows.ts';
import { LampShadows } from './view/lamp-shadows.ts';

const BLACK = [0, 0, 0, 1] as const;
/** The share of the sun that lights smoke, which faces no way and may lie in shade. */
const SUN_ON_SMOKE = 0.15;

export interface ScenePipelines {
  shadows: Pipeline[];
  sky: SkyPipelines;
  lines: ScenePipeline;
  surfaces: SurfacePipelines;
  low: LowPipelines;
  quadHost: QuadHost;
  materials: CustomMaterials | undefined;
}

export class FrameDrawer {
  private readonly device: Device;
  private readonly post: PostChain;
  private readonly effects: EffectsDrawer;
  private readonly context: CullingContext;
  private readonly batcher = new Batcher();
  private readonly bindings: FrameBindings;
  private readonly surfaces: SurfaceDrawer;
  private readonly shadows: ShadowPass;
  private readonly forward: ForwardPass;
  private readonly sky: SkyPass;
  private readonly lines: LinePass;
  readonly #contacts: ContactShadows;
  readonly #createQuads: () => QuadDrawer | undefined;
  #quads: QuadDrawer | undefined;
  readonly #adaptation = new Adaptation();
  /** Only where there is baked light. */
  #around: LightAround | undefined;

  constructor(
    owner: ResourceOwner,
    models: ResidentModels,
    pipelines: ScenePipelines,
    post: PostChain,
    effects: EffectsDrawer,
    tier: TierSettings,
  ) {
    this.device = owner.device;
    this.post = post;
    this.effects = effects;
    this.context = {
      models,
      poses: new PoseStore(owner),
      view: new CameraView(),
      cascades: new Cascades(),
      scenery: new Scenery(),
      lamps: new LampShadows(),
      searches: [],
      tier,
    };
    this.#contacts = new ContactShadows(this.context.view);
    this.bindings = new FrameBindings(owner);
    this.surfaces = new SurfaceDrawer(owner, this.batcher);
    this.surfaces.materials = pipelines.materials?.forView(owner, this.surfaces);
    this.shadows = new ShadowPass(owner, pipelines.shadows, this.surfaces, tier);
    this.forward = new ForwardPass(pipelines.surfaces, pipelines.low, this.surfaces, this.context.view);
    this.sky = new SkyPass(owner, pipelines.sky, this.bindings.uniformBuffer);
    this.lines = new LinePass(owner, pipelines.lines);
    this.#createQuads = (): QuadDrawer | undefined => installed.quads?.createDrawer(pipelines.quadHost, owner);
  }

  /** The work on the CPU, for a picture of this size. It needs no open frame. */
  prepare(scene: RenderScene, settings: TierSettings, { width, height }: Texture): BlendOrder {
    const { context, batcher } = this;
    const { models, view, cascades, scenery, lamps } = context;
    const { lights } = this.bindings;
    const contactShadows = Math.min(scene.environment.contactShadows ?? 0, 1);

    view.timeSeconds = scene.timeSeconds;
    view.update(scene.camera, width / height);
    this.#prepareBakedLight(scene);

    const tier = tierForView(settings, view);
    context.tier = tier;
    cascades.update(view, scene.environment.sun, tier);
    this.#prepareLights(scene);
    this.#chooseSearches(contactShadows > 0);
    this.#quads ??= this.#createQuads();
    this.#quads?.prepare(scene, view, effectsLighting(scene.environment, this.#around), height);

    models.sync();
    if (this.surfaces.materials) this.surfaces.materials.cull(scene, batcher, context);
    else batcher.build(scene.instances, context);
    lights.setLampShadows(lamps.shadows, firstLampLayer(tier));
    lights.setContacts(contactShadows > 0 ? this.#contacts.fit(contactShadows) : [], view);
    scenery.finish(batcher.draws, cascades.matrices[cascades.count]);
    models.copies?.listCopies(batcher, models.batches, scenery, batcher.lampDrawings);
    return orderBlended(models.batches, batcher, view);
  }

  /** Draws what was prepared, within a frame of the device. */
  draw(scene: RenderScene, blendOrder: BlendOrder, renderScale: number, output: PostOutput): void {
    const { hdr, bloom, ambientOcclusion, antialias } = this.context.tier;
    this.post.grade = scene.environment.grade;
    const target = this.post.begin({ renderScale, hdr, bloom, ambientOcclusion, antialias }, output);
    const frame = this.#upload(scene, target, output);

    this.sky.updateMap(scene.environment);
    this.shadows.draw(this.context, this.batcher);
    this.#drawScene(target, frame, blendOrder);
    this.post.finish(this.context.view);
    this.#quads?.drawOverlay();
  }

  #prepareBakedLight({ bakedLight, environment, circuits, timeSeconds }: RenderScene): void {
    const { view } = this.context;
    const texels = bakedLight?.update(environment, circuits);
    const around = bakedLight?.around(view.position, view.forward);

    this.#around = around;
    this.bindings.probes.update(texels);
    this.bindings.uniforms.setBakedLight(texels?.grid, around);
    view.exposure =
      environment.exposure * this.#adaptation.update(around?.brightness, environment.adaptation, timeSeconds);
  }

  #prepareLights(scene: RenderScene): void {
    const { view, cascades, lamps, tier } = this.context;
    const { lights } = this.bindings;
    // The sun's beam is sampled in its cascade, along rays that start at the camera.
    const sunBeam = cascades.count > 0 && !view.orthoHalfHeight ? scene.environment.sun.beam : 0;

    lights.update(scene.lights, view, tier, sunBeam);
    lamps.beginFrame(scene.lights.wantsShadows, scene.timeSeconds, tier);
    this.shadows.fit(this.context);
    lamps.assign(lights.lamps, view, tier);
  }

  #chooseSearches(findsContacts: boolean): void {
    const { context } = this;
    const { view, cascades, lamps, tier } = context;
    const lampsCast = this.bindings.lights.lamps.length > 0;

    this.#contacts.beginFrame();
    context.nearModels = lampsCast && tier.shadowModels < Infinity ? new NearModels(view) : undefined;
    context.searches = [
      lampsCast && lamps,
      findsContacts && this.#contacts,
      cascades.count > 0 && context.nearModels,
    ].filter((search) => !!search);
  }

  #lighting(): Lighting {
    const { isEmpty, hasBeams, lamps } = this.bindings.lights;

    if (this.#around || hasBeams || lamps.length > 0) return 'indoors';
    return isEmpty ? 'sunOnly' : 'withLights';
  }

  #upload(scene: RenderScene, target: SceneTarget, output: PostOutput): BindGroup {
    const { hdr } = target;
    const lighting = effectsLighting(scene.environment, this.#around);
    const { poses, view, cascades, tier } = this.context;
    const { uniforms, lights } = this.bindings;

    uniforms.setView(view);
    uniforms.setEnvironment(scene.environment);
    uniforms.setShadows(cascades, tier);
    uniforms.setOutput(hdr, !lights.isEmpty);
    this.forward.prepare(tier, hdr, this.#lighting());

    poses.upload();
    this.surfaces.upload();
    this.lines.upload(scene.lines);
    this.post.parameters.set(scene.postParameters);
    this.effects.prepare(scene.effects, view, hdr, lighting, output.screen.height, (particles) =>
      this.#quads?.upload(target, output, particles),
    );
    return this.bindings.upload(poses.texture, this.shadows.map, this.sky.prepare(scene.environment));
  }

  #drawScene(target: SceneTarget, frame: BindGroup, blendOrder: BlendOrder): void {
    const { device } = this;
    const { color, depth, hdr, occludes } = target;
    const keepDepth = target.keepDepth || this.#quads?.readsDepth;

    let pass = device.beginPass({
      label: 'scene',
      color: { texture: color, clear: BLACK, resolve: !occludes },
      depth: { texture: depth, clear: 1, resolve: occludes || keepDepth, discard: !occludes && !keepDepth },
    });
    pass.setBindGroup(0, frame);
    this.forward.drawSolid(pass, this.context.models.batches, this.batcher, 'near');
    this.forward.drawSolid(pass, this.context.models.batches, this.batcher, 'far');
    this.sky.draw(pass, hdr, this.bindings.lights.hasBeams && !this.context.view.orthoHalfHeight);

    // Ambient occlusion darkens what is solid, and must not darken the glass and smoke in front of it.
    if (occludes) {
      pass.end();
      this.post.occlude(this.context.view);
      pass = device.beginPass({
        label: 'scene',
        color: { texture: color, resolve: true },
        depth: { texture: depth, discard: !keepDepth },
      });
      this.post.occludeSamples(pass);
      pass.setBindGroup(0, frame);
    }

    this.lines.draw(pass, hdr);
    this.forward.drawBlended(pass, blendOrder);
    if (this.#quads) this.#quads.draw(pass, this.effects);
    else this.effects.draw(pass);
    pass.end();
  }
}

function effectsLighting({ sun, sky, fog }: Environment, around?: LightAround): EffectsLighting {
  const ambient = [0, 1, 2].map((channel) => {
    const fromSky = ((sky.zenith[channel] + sky.horizon[channel]) / 2) * sky.ambient;
    const outdoors = fromSky + sun.color[channel] * sun.intensity * SUN_ON_SMOKE;

    return around ? outdoors * around.outdoors + around.light[channel] : outdoors;
  });
  return { ambient, fogDensity: fog.density };
}
