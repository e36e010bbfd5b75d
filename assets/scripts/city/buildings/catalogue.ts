// The ordinary buildings. A name ends with the building's width in metres.

import { blend, PALETTE, type Paint, patterned, tone } from '../../kit/palette.ts';
import type { Designs } from '../piece.ts';
import { type Building, building } from './building.ts';
import type { Shop } from './shop-front.ts';

const { brick, chalk, concrete, ink, leaf, navy, red, sand, steel, teal, wood, yellow } = PALETTE;

const RED_BRICK = patterned(blend(brick, concrete, 0.12), 'brick');
const BROWN_BRICK = patterned(blend(wood, brick, 0.3), 'brick');
const BUFF_BRICK = patterned(blend(sand, yellow, 0.25), 'brick');
const SANDSTONE = patterned(sand, 'stone');
const PALE_STONE = patterned(tone(chalk, 0.8), 'stone');
const ROSE = patterned(blend(brick, chalk, 0.3), 'grit');
const SAGE = patterned(blend(teal, chalk, 0.25), 'grit');
const SLATE = patterned(blend(navy, concrete, 0.3), 'brick');

const shop = (name: string, paint: Paint, state: Shop['state']): Shop => ({ name, paint, state });
const shaded = (name: string, paint: Paint, state: Shop['state']): Shop => ({ name, paint, state, awning: true });

type Look = Pick<Building, 'wall' | 'trim' | 'accent' | 'style' | 'roof'>;

function look(wall: Paint, trim: Paint, accent: Paint, style: Look['style'], roof: Look['roof']): Look {
  return { wall, trim, accent, style, roof };
}

const PLANS: Record<string, Omit<Building, 'width'>> = {
  'bakery-9': {
    storeys: 1,
    ...look(ROSE, chalk, teal, 'shutters', 'gable'),
    shops: [shaded('BAKERY', navy, 'boarded')],
  },
  'barber-9': { storeys: 2, ...look(SAGE, chalk, navy, 'sash', 'gable'), shops: [shaded('BARBER', navy, 'dark')] },
  'noodles-9': {
    storeys: 3,
    ...look(RED_BRICK, sand, red, 'sash', 'tank'),
    shops: [shaded('NOODLES', red, 'lit')],
    fireEscape: true,
  },
  'pawn-9': {
    storeys: 2,
    ...look(BROWN_BRICK, concrete, teal, 'sash', 'flat'),
    shops: [shop('PAWN + LOAN', yellow, 'shuttered')],
  },
  'books-12': {
    storeys: 2,
    ...look(BUFF_BRICK, chalk, teal, 'shutters', 'mansard'),
    shops: [shaded('BOOKS', teal, 'lit'), shop('KEYS', red, 'shuttered')],
  },
  'laundry-12': {
    storeys: 3,
    ...look(SLATE, chalk, red, 'sash', 'tank'),
    shops: [shop('LAUNDRY', teal, 'lit'), shop('TAILOR', wood, 'boarded')],
    fireEscape: true,
  },
  'cafe-12': {
    storeys: 1,
    ...look(SANDSTONE, chalk, navy, 'shutters', 'mansard'),
    shops: [shaded('CAFE LUNA', teal, 'lit')],
    right: [shaded('COFFEE', teal, 'dark'), shop('FLOWERS', leaf, 'boarded')],
  },
  'grocer-12': {
    storeys: 3,
    ...look(RED_BRICK, chalk, leaf, 'sash', 'tank'),
    shops: [shaded('CORNER GROCER', leaf, 'lit')],
    left: [shaded('FRUIT', leaf, 'dark'), shop('WINES', red, 'shuttered')],
  },
  'chemist-12': {
    storeys: 4,
    ...look(ROSE, chalk, navy, 'balconies', 'flat'),
    shops: [shop('+ CHEMIST +', leaf, 'lit')],
    left: [shop('OPTICS', navy, 'dark'), shaded('SHOES', wood, 'boarded')],
  },
  'hardware-15': {
    storeys: 1,
    ...look(BROWN_BRICK, sand, teal, 'sash', 'tank'),
    shops: [shop('HARDWARE', red, 'boarded'), shaded('PIZZA', leaf, 'lit')],
  },
  'records-15': {
    storeys: 4,
    ...look(BUFF_BRICK, chalk, navy, 'sash', 'flat'),
    shops: [shop('RECORDS', navy, 'lit'), shaded('DELI', red, 'dark')],
    fireEscape: true,
  },
  'cinema-15': {
    storeys: 3,
    ...look(SAGE, chalk, red, 'sash', 'gable'),
    shops: [shop('TICKETS', red, 'lit')],
    right: [shop('ARCADE', navy, 'lit'), shaded('SWEETS', red, 'shuttered')],
  },
  'bank-15': {
    storeys: 5,
    ...look(PALE_STONE, concrete, teal, 'office', 'flat'),
    shops: [shop('HARBOUR BANK', navy, 'dark')],
    left: [shop('TRAVEL', teal, 'lit'), shop('PRINT', ink, 'shuttered')],
  },
  'garage-15': {
    storeys: 2,
    ...look(RED_BRICK, concrete, steel, 'office', 'flat'),
    shops: [shop('TYRES', yellow, 'shuttered'), shop('REPAIRS', navy, 'shuttered')],
    right: [shop('CYCLES', teal, 'dark'), shaded('BAR', red, 'lit')],
  },
  'market-15': {
    storeys: 2,
    ...look(ROSE, chalk, teal, 'shutters', 'mansard'),
    shops: [shaded('BUTCHER', red, 'dark'), shaded('FISH', navy, 'lit')],
    left: [shop('POST OFFICE', red, 'boarded')],
  },
  'hotel-15': {
    storeys: 5,
    ...look(SANDSTONE, chalk, teal, 'balconies', 'mansard'),
    shops: [shaded('HOTEL MERIDIAN', navy, 'lit')],
  },
};

export const BUILDINGS: Designs = Object.fromEntries(
  Object.entries(PLANS).map(([name, plan], seed) => [
    name,
    { build: () => building({ ...plan, width: Number(name.split('-')[1]) }, seed) },
  ]),
);
