// A rollback in Rapier: restore a snapshot of ten burning bodies, and step it eight frames.
import Rapier from '../node_modules/@dimforge/rapier3d-compat/dist/rapier.mjs';

const SHIPS = 10;
const FRAMES = 8;

await Rapier.init();

const raid = new Rapier.World(new Rapier.Vector3(0, 0, 0));
raid.timestep = 1 / 60;
const [leader] = Array.from({ length: SHIPS }, (_, index) => {
  const hull = raid.createRigidBody(Rapier.RigidBodyDesc.dynamic().setTranslation(0, 100 * index, 0).setCanSleep(false).setAdditionalMass(1));
  hull.addForce(new Rapier.Vector3(6, 0, 0), true);
  return hull.handle;
});
raid.step();
const snapshot = raid.takeSnapshot();

/** Returns the leader's final speed in m/s. */
export function run() {
  const space = Rapier.World.restoreSnapshot(snapshot);
  try {
    for (let left = FRAMES; left > 0; left--) space.step();
    return space.getRigidBody(leader).linvel().x;
  } finally {
    space.free();
  }
}
