// What the `retake-engine/physics` entry exports of vehicles.

export {
  addVehicle,
  driveVehicle,
  moveControls,
  type VehicleControls,
  type VehicleOptions,
  type WheelOptions,
} from './add-vehicle.ts';
export { Vehicle, Wheel, wheelsOf } from './vehicle.ts';
