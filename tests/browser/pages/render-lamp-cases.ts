// Test scenes for the shadows of spot and point lights, contact shadows and beams.

import { Quat, Vec3 } from '../../../engine/math/vector.ts';
import { boxModel, mergeModels, setInstanceValues, sphereModel } from '../../../engine/render/index.ts';
import { assemble, skinnedPost } from '../../support/built-models.ts';
import { showEntities } from './render-entities.ts';
import { type Case, GREY, night, ORIGIN, RED, show } from './render-props.ts';

const WHITE = [1, 1, 1];
/** Both are out of view. What stands at the second shades the middle of the wall from a lamp at the first. */
const LAMP = [6, 0, 4];
const BEFORE_THE_LAMP = [3.6, 0, 2.4];

function addLamp({ scene: { lights } }, kind: 'spot' | 'point', position = LAMP, casts = true) {
  if (kind === 'spot') lights.addSpot(position, Vec3.scaled(position, -1), WHITE, 80, 20, 0.6, 0.8);
  else lights.addPoint(position, WHITE, 80, 20);
  if (casts) lights.setShadow(lights.last);
}

function showWall(context) {
  night(context);
  show(context, boxModel([30, 20, 0.2], GREY), [0, 0, -0.1]);
}

function lampCase(kind: 'spot' | 'point', tier: string): Case {
  const build = (context, on) => {
    showWall(context);
    show(context, boxModel([0.6, 0.6, 0.6]), BEFORE_THE_LAMP);
    addLamp(context, kind, LAMP, on);
  };
  return { effect: 'darker', tier, build };
}

/** `place` puts something before the lamp, which is in the light's way only when it is on. */
function casterCase(place: (context, on: boolean) => unknown): Case {
  const build = (context, on) => {
    showWall(context);
    addLamp(context, 'spot');
    place(context, on);
  };
  return { effect: 'darker', build };
}

/** In the shade, with a floor a metre below the camera. */
function showFloor(context, contactShadows: number) {
  Object.assign(context.scene.environment, { contactShadows, exposure: 2 });
  context.scene.environment.sun.intensity = 0;
  show(context, boxModel([30, 0.2, 30], WHITE), [0, -1.1, 0]);
}

/** The camera looks down at `place`'s thing, and at the floor just before it. */
function contactCase(tier: string, place: (context) => unknown): Case {
  const build = (context, on) => {
    showFloor(context, +on);
    context.scene.camera.position.set([0, 0.5, 1.8]);
    context.scene.camera.rotation.set(Quat.euler(0, -Math.PI / 4));
    place(context);
  };
  return { effect: 'darker', tier, build };
}

/** It crosses the view from the right, in front of a black wall or of the sky. */
function showBeam(context, strength: number, wall = true) {
  const { lights, environment } = context.scene;

  night(context);
  environment.exposure = wall ? 1 : 0.1;
  if (wall) show(context, boxModel([30, 20, 0.2], [0, 0, 0]), [0, 0, -4]);
  lights.addSpot([4, 0, 0], [-1, 0, 0], RED, wall ? 60 : 600, 12, 0.2, 0.35);
  lights.setBeam(lights.last, strength);
}

export const LAMP_CASES: Record<string, Case> = {
  'a spot light’s shadow': lampCase('spot', 'low'),
  'a point light’s shadow': lampCase('point', 'low'),
  'a point light’s shadow on high': lampCase('point', 'high'),
  'a lamp’s shadow of a posed model': casterCase((context, on) => {
    const index = show(context, skinnedPost(), Vec3.sum(BEFORE_THE_LAMP, [-1.7, -0.7, 0]));
    context.scene.instances.setClip(index, 0, on ? 1 : 0, false);
  }),
  'a lamp’s shadow of a masked model': casterCase((context, on) =>
    show(context, boxModel([1, 1, 1], { alphaMode: 'mask', baseColor: [1, 1, 1, on ? 0.8 : 0.2] }), BEFORE_THE_LAMP),
  ),
  'a lamp’s shadow of what a material moves': casterCase(({ scene, models }, on) => {
    const id = models.add(boxModel(), { materials: { '*': 'shaped' } });
    setInstanceValues(scene, scene.instances.add(id, Vec3.raised(BEFORE_THE_LAMP, 2)), { shift: [0, on ? -2 : 0, 0] });
  }),
  'a lamp’s shadow of a mesh’s copy, in scenery': casterCase((context, on) => {
    const shape = sphereModel(0.4);
    const model = assemble(Array.from({ length: 40 }, (_, n) => ({ shape, at: [0, n * 2 - 60, 0] })));

    for (const part of model.levels[0].parts) Object.assign(part, { mesh: 0, isCopy: true });
    model.bounds = { min: [-1, -61, -1], max: [1, 19, 1] };
    show(context, model, Vec3.raised(BEFORE_THE_LAMP, on ? 0 : 1));
  }),
  'a lamp’s shadow in an added view': {
    effect: 'darker',
    build(context, on) {
      lampCase('spot', 'low').build(context, true);
      context.scene.addView({ x: 0.25, y: 0.25, width: 0.5, height: 0.5, shadows: on });
    },
  },
  'a contact shadow under a prop': contactCase('low', (context) => show(context, boxModel([1, 1, 0.5]), [0, -0.5, 0])),
  'a contact shadow under a posed model, on high': contactCase('high', (context) =>
    context.scene.instances.setClip(show(context, skinnedPost(), [0, 0, -0.1]), 0, 0, false),
  ),
  'a beam': { effect: 'redder', build: (context, on) => showBeam(context, +on) },
  'a beam against the sky, on medium': {
    effect: 'redder',
    tier: 'medium',
    build: (context, on) => showBeam(context, on ? 2 : 0, false),
  },
  'a beam from inside it': {
    effect: 'redder',
    build(context, on) {
      showBeam(context, +on);
      context.scene.camera.position.set([5, 0.2, 0]);
      context.scene.camera.rotation.set(Quat.euler(Math.PI / 2, 0));
      show(context, boxModel([0.2, 20, 30], [0, 0, 0]), [-9, 0, 0]);
    },
  },
  'a beam that is cut off by what stands in it': {
    effect: 'darker',
    build(context, on) {
      showBeam(context, 2);
      context.scene.lights.setShadow(context.scene.lights.last, +on);
      show(context, boxModel([0.2, 2, 2], [0, 0, 0]), [2, 0, 0]);
    },
  },
  'the sun’s beam through a window': {
    effect: 'brighter',
    tier: 'high',
    build(context, on) {
      const black = boxModel([0.2, 30, 14], [0, 0, 0]);

      Object.assign(context.scene.environment.sun, { direction: [1, 0, 0], intensity: 1.5, beam: 1 });
      context.scene.environment.sky.ambient = 0;
      show(context, boxModel([30, 20, 0.2], [0, 0, 0]), [0, 0, -4]);
      for (const side of [-1, 1]) show(context, black, [6, 0, side * (on ? 10.5 : 6.9)]);
    },
  },
};

/** A closed room whose walls are 0.2 m thick, seen from inside. */
function showRoom(context) {
  const walls = [0, 1, 2].flatMap((axis) =>
    [-1, 1].map((side) => ({
      model: boxModel([6.2, 4.2, 12.2].with(axis, 0.2), GREY),
      position: ORIGIN.with(axis, side * [3, 2, 6][axis]),
    })),
  );

  night(context);
  show(context, mergeModels(walls));
}

export const LAMP_EQUIVALENTS = {
  'an empty room under lamps with shadows and without'(context, other) {
    const { lights } = context.scene;

    showRoom(context);
    lights.addPoint([2.4, -1.6, 0], WHITE, 12, 20);
    lights.addSpot([-2.5, 1.7, 5], [0.2, -0.2, -1], WHITE, 60, 20, 0.6, 0.9);
    for (const light of [0, 1]) lights.setShadow(light, +other);
  },
  'a room with lamps behind its walls, over it and under it, and with none'(context, other) {
    showRoom(context);
    for (const position of other
      ? [
          [3.5, -1.7, 0],
          [0, 2.5, -2],
          [-1, -2.4, 1],
          [-8, 3, -9],
        ]
      : []) {
      addLamp(context, position[0] < 0 ? 'spot' : 'point', position);
    }
  },
  'the shadows of a lamp that has come a long way, past a moving ball, and of one with no history'(context, other) {
    const { scene, models, renderer } = context;
    const [wall, ball] = [boxModel([30, 20, 0.2], GREY), sphereModel(0.4)].map((model) => models.add(model));

    night(context);
    for (const left of other ? [2, 0.6, 0.3, 0.1, 0] : [0]) {
      scene.clear();
      scene.instances.add(wall, ORIGIN);
      scene.instances.add(ball, Vec3.raised(BEFORE_THE_LAMP, left));
      addLamp(context, 'point', Vec3.raised(LAMP, -Math.max(left - 0.3, 0)));
      if (left > 0) renderer.render(scene);
    }
  },
  'the lamp and contact shadows of entities and of records'(context, other) {
    showFloor(context, 1);
    showEntities(context, other);
    addLamp(context, 'spot', [1, 6, 3]);
  },
  'a floor with contact shadows and without, under a crate on the storey above'(context, other) {
    showFloor(context, +other);
    show(context, boxModel([30, 0.2, 30], WHITE), [0, 1.1, 0]);
    show(context, boxModel(), [0, 1.7, 0]);
  },
};
