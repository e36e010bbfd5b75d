// Abandoned cars, vans, buses and trucks.

import { bothSides, join, type Mesh, move, place, smooth } from '../kit/mesh.ts';
import { blend, glossy, glowing, PALETTE, type Paint, patterned, tone } from '../kit/palette.ts';
import { box, lathe, loft, rectangle, slab } from '../kit/shapes.ts';
import { type Point, type Point2, repeat } from '../kit/vector.ts';
import { lettering } from './lettering.ts';
import { type Designs, group, type Item, solid, standing } from './piece.ts';
import { contact, GLASS, graded, LAMP, NEON, OLIVE, panel } from './surfaces.ts';

const { brick, chalk, ink, navy, red, steel, teal, yellow } = PALETTE;
const TYRE = tone(ink, 0.6);
const SILL = 0.24;

interface Chassis {
  length: number;
  width: number;
  /** The top of the lower body. */
  belt: number;
  /** How far each axle is from the middle. */
  axle: number;
  wheel: number;
  paint: Paint;
  lamps?: Paint;
}

/** The lower body with its wheel arches, wheels, bumpers and lamps. */
function chassis({ length, width, belt, axle, wheel, paint, lamps = chalk }: Chassis): Mesh {
  const [end, half, arch] = [length / 2, width / 2, wheel * 1.25];
  const section = (z: number, bottom: number, inset = 0, drop = 0): Point[] => {
    const [x, top] = [half - inset, belt - drop];
    const right: Point2[] = [
      [x, bottom],
      [x, Math.max(top - 0.12, bottom + 0.02)],
      [x - 0.12, top],
    ];

    return [...right.map(([a, b]): Point => [a, b, z]), ...right.toReversed().map(([a, b]): Point => [-a, b, z])];
  };
  const over = (z: number): Point[][] => [
    section(z - arch, SILL),
    section(z - arch * 0.5, wheel + arch * 0.95),
    section(z + arch * 0.5, wheel + arch * 0.95),
    section(z + arch, SILL),
  ];
  const body = loft(
    [section(-end, SILL + 0.08, 0.12, 0.08), ...over(-axle), ...over(axle), section(end, SILL + 0.08, 0.14, 0.16)],
    paint,
  );

  const tyre = smooth(
    lathe(
      [
        [wheel, -0.26],
        [wheel, 0.02],
      ],
      12,
      TYRE,
    ).filter((each) => each.corners[0].normal[1] > -0.9),
    40,
  );
  const hub = lathe(
    [
      [wheel * 0.58, 0.02],
      [0, 0.07],
    ],
    10,
    (_, side) => (side % 2 ? steel : tone(steel, 0.4)),
    false,
  );
  const lampY = belt - 0.42;

  return join(
    graded(body, SILL, belt, 0.6),
    slab([0.2 - half, 0.2, 0.1 - end], [half - 0.2, belt - 0.2, end - 0.1], TYRE),
    bothSides([-axle, axle].map((z) => place([tyre, hub], { at: [half - 0.02, wheel * 0.95, z], roll: -90 }))),
    [-end, end].map((z) => move(box([width - 0.14, 0.17, 0.22], tone(steel, 0.5)), 0, SILL + 0.14, z)),
    bothSides(panel(half - 0.55, lampY, half - 0.2, lampY + 0.14, end + 0.015, lamps)),
    panel(0.62 - half, lampY, half - 0.62, lampY + 0.14, end + 0.015, TYRE),
    place(
      [
        bothSides(panel(half - 0.55, lampY + 0.06, half - 0.18, lampY + 0.2, end + 0.015, red)),
        panel(-0.2, lampY + 0.04, 0.2, lampY + 0.16, end + 0.015, chalk),
      ],
      { turn: 180 },
    ),
  );
}

/** Glass all round, with pillars at the corners. `foot` and `crown` are its back and front, low down and at the roof. */
function cabin(
  width: number,
  belt: number,
  top: number,
  foot: Point2,
  crown: Point2,
  paint: Paint,
  glass = GLASS,
): Mesh {
  const level = ([back, front]: Point2, y: number, inset: number): Point[] =>
    rectangle([0, y, (back + front) / 2], width - inset, front - back, 0.08);
  const roofline: Point2 = [crown[0] + 0.12, crown[1] - 0.12];
  const shell = loft(
    [level(foot, belt - 0.02, 0.2), level(crown, top - 0.07, 0.46), level(roofline, top, 0.66)],
    (band, side) => (band === 0 && side % 2 ? glass : paint),
  );
  const middle = (crown[0] + crown[1]) / 2;
  const pillar = loft(
    [rectangle([0, belt, middle], width - 0.18, 0.1), rectangle([0, top - 0.07, middle], width - 0.43, 0.1)],
    paint,
    false,
  );

  return join(
    shell,
    pillar,
    bothSides(move(box([0.16, 0.1, 0.07], paint), width / 2 + 0.02, belt + 0.1, foot[1] - 0.3)),
  );
}

const onSides = (mesh: Mesh, half: number): Mesh =>
  join([90, -90].map((turn) => place(move(mesh, 0, 0, half + 0.015), { turn })));

function car(
  color: Paint,
  {
    extras = [],
    tail = -1.45,
    lamps = chalk,
    glass = GLASS,
  }: { extras?: Mesh; tail?: number; lamps?: Paint; glass?: Paint } = {},
): Item {
  const paint = glass === GLASS ? glossy(color, 0.4) : color;

  return [
    chassis({ length: 4.3, width: 1.84, belt: 0.94, axle: 1.32, wheel: 0.35, paint, lamps }),
    cabin(1.84, 0.94, 1.48, [tail, 0.95], [tail + 0.42, 0.3], paint, glass),
    onSides(join([-0.55, 0.45].map((x) => panel(x, 0.72, x + 0.16, 0.76, 0, ink))), 0.92),
    extras,
    contact(1.8, 4.2, 0.6, 0.8),
    standing(1.84, 0.94, 4.4),
    solid([-0.75, 0.94, tail + 0.25], [0.75, 1.46, 0.55]),
  ];
}

function taxi(): Item {
  const checks = repeat(8, (index) =>
    panel(index * 0.2 - 0.8, 0.5 + (index % 2) * 0.08, index * 0.2 - 0.6, 0.58 + (index % 2) * 0.08, 0, ink),
  );
  const sign = [0, 180].map((turn) => place(lettering('TAXI', [0, 1.57, 0.095], 0.12, ink), { turn }));

  return car(yellow, {
    extras: join(
      onSides(join(checks), 0.92),
      move([slab([-0.28, 1.48, -0.08], [0.28, 1.66, 0.08], glowing(chalk, 0.8)), sign], 0, 0, -0.3),
    ),
  });
}

function police(): Item {
  const doors = join(panel(-0.85, 0.34, 0.85, 0.7, 0, chalk), lettering('POLICE', [0, 0.52, 0.012], 0.24, ink));
  const beacons = [
    slab([-0.5, 1.48, -0.4], [-0.05, 1.6, -0.2], NEON),
    slab([0.05, 1.48, -0.4], [0.5, 1.6, -0.2], glowing(tone(navy, 3), 4)),
  ];

  return car(navy, { extras: join(onSides(doors, 0.92), beacons), lamps: LAMP });
}

function burntCar(): Item {
  const rust = patterned(blend(tone(steel, 0.3), brick, 0.18), 'grit');
  const bonnet = place(slab([-0.75, 0, 0], [0.75, 0.04, 1.05], rust), { at: [0, 0.95, 1], pitch: -38, roll: 6 });

  return [car(rust, { extras: bonnet, lamps: ink, glass: tone(ink, 0.25) }), contact(2, 4, 1.8, 0.5)];
}

function overturnedCar(): Item {
  const { mesh } = group(car(tone(PALETTE.sand, 0.8)));
  const onItsSide = place(
    mesh.filter((each) => !each.paint.veil),
    { at: [0.75, 0.92, 0], roll: 86 },
  );

  return [onItsSide, contact(1.2, 4, 0.9, 0.75), standing(1.3, 1.8, 4.3)];
}

/** A tall body with rounded shoulders, from `back` to `front`. */
function coachwork(width: number, bottom: number, top: number, back: number, front: number, paint: Paint): Mesh {
  const level = (y: number, inset: number): Point[] =>
    rectangle([0, y, (back + front) / 2], width - inset, front - back - inset, 0.12);

  return loft([level(bottom, 0), level(top - 0.25, 0), level(top - 0.07, 0.16), level(top, 0.5)], paint);
}

function van(color: Paint, load: Paint, words: string, letters: Paint): Item {
  const side = join(panel(-1.5, 1.3, 1.5, 1.45, 0, letters), lettering(words, [0, 1.92, 0], 0.46, letters, 2.9));

  return [
    chassis({ length: 5.6, width: 2.1, belt: 1.2, axle: 1.85, wheel: 0.44, paint: color }),
    cabin(2.1, 1.2, 2.05, [0.5, 2.15], [0.5, 1.6], color),
    graded(coachwork(2.2, 1.12, 2.7, -2.82, 0.7, load), 1.1, 2.4, 0.8),
    move(onSides(side, 1.1), 0, 0, -1.06),
    place([panel(-0.02, 1.15, 0.02, 2.45, 2.835, ink), bothSides(panel(0.15, 1.8, 0.8, 2.3, 2.835, GLASS))], {
      turn: 180,
    }),
    contact(1.9, 5.2, 0.75, 0.75),
    solid([-1.1, 0, -2.85], [1.1, 2.7, 1.8]),
    solid([-1.05, 0, 1.8], [1.05, 1.2, 2.85]),
  ];
}

function bus(): Item {
  const paint = glossy(red, 0.4);
  const windows = repeat(7, (index) =>
    graded(
      panel(index * 1.38 - 4.8, 1.55, index * 1.38 - 3.56, 2.55, 0, tone(GLASS, index === 4 ? 0.2 : 1)),
      1.5,
      2.6,
      0.6,
      1.6,
    ),
  );
  const screen = join(
    panel(-1.08, 1.45, 1.08, 2.42, 0, GLASS),
    panel(-0.95, 2.47, 0.95, 2.78, 0, ink),
    lettering('27 HARBOUR', [0, 2.625, 0.015], 0.2, glowing(yellow, 2)),
  );

  return [
    chassis({ length: 10.4, width: 2.5, belt: 1.42, axle: 3.3, wheel: 0.52, paint }),
    coachwork(2.46, 1.24, 3.05, -5.18, 5.18, glossy(tone(chalk, 0.9), 0.4)),
    onSides(join(windows), 1.23),
    onSides(lettering('CITY TRANSIT', [0, 0.85, 0], 0.4, chalk), 1.25),
    [0, 180].map((turn) => place(move(screen, 0, 0, 5.2), { turn })),
    slab([-0.7, 3, -3.4], [0.7, 3.28, -1], steel, 0.08),
    contact(2.3, 10, 0.9, 0.75),
    standing(2.5, 3.05, 10.5),
  ];
}

const vehicle = (build: () => Item): Designs[string] => ({ build, surface: 'metal' });

export const VEHICLES: Designs = {
  'car-teal': vehicle(() => car(teal)),
  'car-red': vehicle(() => car(red, { tail: -2 })),
  'car-white': vehicle(() => car(tone(chalk, 0.85), { tail: -2 })),
  'car-burnt': vehicle(burntCar),
  'car-overturned': vehicle(overturnedCar),
  taxi: vehicle(taxi),
  'police-car': vehicle(police),
  ambulance: vehicle(() => van(chalk, chalk, 'AMBULANCE', red)),
  'army-truck': vehicle(() => van(OLIVE, tone(OLIVE, 1.4), 'RELIEF 12', PALETTE.sand)),
  bus: vehicle(bus),
};
