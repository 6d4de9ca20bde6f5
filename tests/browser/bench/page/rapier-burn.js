// A minute's burn in Rapier: one body, one constant force, nothing to collide with.
import Rapier from '../node_modules/@dimforge/rapier3d-compat/dist/rapier.mjs';

const STEPS = 3600;
const MASS_KG = 576_000;
// A tenth of the corvette's 1.3 g, because Rapier caps a body at 400 m/s.
const ACCELERATION_MPS2 = 0.13 * 9.80665;

await Rapier.init();

/** Builds a world, runs it and frees it. Returns the final speed in m/s. */
export function run(scale) {
  const space = new Rapier.World(new Rapier.Vector3(0, 0, 0));
  try {
    space.timestep = 1 / 60;
    const hull = space.createRigidBody(Rapier.RigidBodyDesc.dynamic().setCanSleep(false).setAdditionalMass(MASS_KG));
    hull.addForce(new Rapier.Vector3(MASS_KG * ACCELERATION_MPS2 * scale, 0, 0), true);
    for (let left = STEPS; left > 0; left--) space.step();
    return hull.linvel().x;
  } finally {
    space.free();
  }
}
