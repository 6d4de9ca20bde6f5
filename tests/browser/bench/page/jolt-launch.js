// A 30 s standing start in Jolt: four-wheel-drive cars side by side on a flat slab.
// Jolt also solves suspension and contacts, so this is the price of the same answer from a general engine.
import loadJolt from '../node_modules/jolt-physics/dist/jolt-physics.wasm-compat.js';

const STEPS = 1800;
const LAYER = { road: 0, car: 1 };
const LAYER_COUNT = Object.keys(LAYER).length;

const MASS_KG = 1500;
const PEAK_TORQUE_NM = 350;
const TORQUE_KEYS = [
  { revs: 0, torque: 0.6 },
  { revs: 0.35, torque: 0.9 },
  { revs: 0.7, torque: 1 },
  { revs: 1, torque: 0.8 },
];
const GEAR_RATIOS = [3.2, 2.58, 1.96, 1.34, 0.72];
const FINAL_DRIVE = 3.42;
const AXLES_AHEAD_M = [1.4, -1.4];
const HALF_TRACK_M = 0.9;
const LANE_WIDTH_M = 10;

const Jolt = await loadJolt();

/** Builds a world, runs it and frees it. Returns the slowest car's final speed in m/s. */
export function run(scale, cars = 1) {
  const world = emptyWorld();
  try {
    const physics = world.GetPhysicsSystem();
    addBox(physics, { halfSizeM: [3000, 1, 3000], heightM: -1, layer: LAYER.road }, (road) => {
      road.mFriction = 1;
    });
    const fleet = Array.from({ length: cars }, (_, lane) => {
      const place = { halfSizeM: [0.9, 0.2, 2], asideM: lane * LANE_WIDTH_M, heightM: 0.85, layer: LAYER.car };
      const chassis = addBox(physics, place, (body) => {
        body.mMassPropertiesOverride.mMass = MASS_KG;
        body.mOverrideMassProperties = Jolt.EOverrideMassProperties_CalculateInertia;
        body.mLinearDamping = 0.01;
      });
      fitRunningGear(physics, chassis, PEAK_TORQUE_NM * scale).SetForwardInput(1);
      return chassis;
    });

    for (let left = STEPS; left > 0; left--) world.Step(1 / 60, 1);
    return Math.min(...fleet.map((chassis) => chassis.GetLinearVelocity().Length()));
  } finally {
    Jolt.destroy(world);
  }
}

function emptyWorld() {
  const collisions = new Jolt.ObjectLayerPairFilterTable(LAYER_COUNT);
  collisions.EnableCollision(LAYER.car, LAYER.road);
  const broadPhase = new Jolt.BroadPhaseLayerInterfaceTable(LAYER_COUNT, LAYER_COUNT);
  for (const layer of Object.values(LAYER)) {
    broadPhase.MapObjectToBroadPhaseLayer(layer, new Jolt.BroadPhaseLayer(layer));
  }
  const filter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(broadPhase, LAYER_COUNT, collisions, LAYER_COUNT);
  return new Jolt.JoltInterface(
    Object.assign(new Jolt.JoltSettings(), {
      mBroadPhaseLayerInterface: broadPhase,
      mObjectLayerPairFilter: collisions,
      mObjectVsBroadPhaseLayerFilter: filter,
    }),
  );
}

function addBox(physics, { halfSizeM, asideM = 0, heightM, layer }, adjust) {
  const moves = layer === LAYER.car;
  const recipe = new Jolt.BodyCreationSettings(
    new Jolt.BoxShape(new Jolt.Vec3(...halfSizeM)),
    new Jolt.RVec3(asideM, heightM, 0),
    new Jolt.Quat(0, 0, 0, 1),
    moves ? Jolt.EMotionType_Dynamic : Jolt.EMotionType_Static,
    layer,
  );
  adjust(recipe);
  const bodies = physics.GetBodyInterface();
  const box = bodies.CreateBody(recipe);
  bodies.AddBody(box.GetID(), moves ? Jolt.EActivation_Activate : Jolt.EActivation_DontActivate);
  Jolt.destroy(recipe);
  return box;
}

/** Returns the car's controls. */
function fitRunningGear(physics, chassis, peakTorqueNm) {
  const layout = new Jolt.VehicleConstraintSettings();
  const drivetrain = engineAndGearbox(peakTorqueNm);
  for (const aheadM of AXLES_AHEAD_M) {
    const axle = new Jolt.VehicleDifferentialSettings();
    axle.mLeftWheel = addWheel(layout, HALF_TRACK_M, aheadM);
    axle.mRightWheel = addWheel(layout, -HALF_TRACK_M, aheadM);
    axle.mDifferentialRatio = FINAL_DRIVE;
    axle.mEngineTorqueRatio = 1 / AXLES_AHEAD_M.length;
    drivetrain.mDifferentials.push_back(axle);
  }
  layout.mController = drivetrain;

  const car = new Jolt.VehicleConstraint(chassis, layout);
  car.SetVehicleCollisionTester(new Jolt.VehicleCollisionTesterRay(LAYER.car));
  physics.AddStepListener(new Jolt.VehicleConstraintStepListener(car));
  physics.AddConstraint(car);
  return Jolt.castObject(car.GetController(), Jolt.WheeledVehicleController);
}

/** Returns the wheel's index. */
function addWheel(layout, leftM, aheadM) {
  const mount = new Jolt.Vec3(leftM, -0.18, aheadM);
  layout.mWheels.push_back(Object.assign(new Jolt.WheelSettingsWV(), { mPosition: mount, mRadius: 0.33 }));
  return layout.mWheels.size() - 1;
}

function engineAndGearbox(peakTorqueNm) {
  const drivetrain = new Jolt.WheeledVehicleControllerSettings();
  const { mEngine: engine, mTransmission: gearbox } = drivetrain;
  engine.mMaxTorque = peakTorqueNm;
  engine.mMinRPM = 950;
  engine.mMaxRPM = 6500;
  engine.mNormalizedTorque.Clear();
  TORQUE_KEYS.forEach((key) => engine.mNormalizedTorque.AddPoint(key.revs, key.torque));
  gearbox.mShiftUpRPM = 6000;
  gearbox.mSwitchTime = 0.3;
  gearbox.mGearRatios.clear();
  GEAR_RATIOS.forEach((ratio) => gearbox.mGearRatios.push_back(ratio));
  return drivetrain;
}
