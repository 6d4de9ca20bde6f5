// What is timed. Each job names the range that its results must fall in, so that a run which
// gave up early cannot pass for a fast one.

const ANY_POSITIVE = [Number.MIN_VALUE, Number.MAX_VALUE];

export const JOLT_LAUNCH = { name: 'Jolt', module: 'jolt-launch.js', finalSpeedMps: [35, 80] };

const transit = (label, distanceM) => ({
  label,
  experiment: 'ship.transit',
  inputs: (scale) => ({ ship: 'corvette', distance_m: distanceM * scale }),
  expect: { duration_s: ANY_POSITIVE, peak_speed_mps: ANY_POSITIVE },
});

const salvo = (size) => ({
  label: `Salvo of ${size.toLocaleString('en')}`,
  experiment: 'weapon.salvo',
  inputs: (scale) => ({ size, trials: 1, range_m: 2e4 * scale }),
  expect: { leakers: [size / 2, size] },
});

const raid = (scale) => ({
  blue: { ship: 'frigate', doctrine: 'close_in' },
  red: { ship: 'frigate', doctrine: 'salvo' },
  ships_a_side: 5,
  range_m: 3e4 * scale,
});

/** A whole run's time is shared over its rewinds, so each also pays for a save, a ninth step and two hashes. */
const rollback = (label, duel) => ({
  label,
  experiment: 'combat.rewind',
  inputs: () => ({ duel }),
  expect: { rewinds: [2000, 36_000] },
  per: 'rewinds',
  // Nine frames at 6 m/s².
  peer: { name: 'Rapier', module: 'rapier-rollback.js', finalSpeedMps: [0.89, 0.91], targetRatio: 20 },
});

/** `inputs` takes a factor very near 1, which differs between calls so that no result can be reused. */
export const JOBS = [
  {
    label: '30 s launch',
    experiment: 'vehicle.launch',
    inputs: () => ({ vehicle: 'modern_sports_coupe' }),
    expect: { quarter_mile_s: [8, 20], top_speed_kmh: [150, 400] },
    peer: { ...JOLT_LAUNCH, targetRatio: 100 },
  },
  {
    label: 'Fleet of 44',
    experiment: 'vehicle.fleet',
    inputs: () => ({}),
    expect: { vehicles: [44, 44], as_authored: [20, 44] },
    peer: { ...JOLT_LAUNCH, bodies: 44, targetRatio: 100 },
  },
  {
    label: '3,600-tick burn',
    experiment: 'ship.flip_and_burn',
    inputs: (scale) => ({
      ship: 'corvette',
      velocity_mps: [1000 * scale, 0, 0],
      target_velocity_mps: [0, 0, 0],
      run_for_s: 60,
    }),
    // A 7.5 s flip leaves about 52 s of braking at 12.7 m/s², so about 330 m/s.
    expect: { residual_mps: [280, 380], propellant_used_kg: ANY_POSITIVE },
    // 60 s at 1.275 m/s² is 76.5 m/s.
    peer: { name: 'Rapier', module: 'rapier-burn.js', finalSpeedMps: [76.4, 76.6], targetRatio: 100 },
  },
  rollback('8-frame rollback, 10 ships burning', { ...raid(1), range_m: 1e6, time_limit_s: 45 }),
  rollback('8-frame rollback, 10 ships fighting', raid(1)),
  {
    label: 'Sweep of 10,000 launches',
    experiment: 'vehicle.launch',
    inputs: () => ({ vehicle: 'modern_sports_coupe' }),
    sweep: { over: [['peak_torque_nm', 200, 500, 10_000]], figures: ['quarter_mile_s', 'top_speed_kmh'] },
    expect: { quarter_mile_s: [8, 22], top_speed_kmh: [150, 400] },
    peer: { name: 'JavaScript', module: 'plain-sweep.js', finalSpeedMps: [35, 80], targetRatio: 4 },
  },
  salvo(100),
  salvo(1000),
  { label: 'Duel', experiment: 'combat.duel', inputs: () => ({}), expect: { duration_s: [30, 599] } },
  { label: '5v5 raid', experiment: 'combat.duel', inputs: raid, expect: { duration_s: [30, 599] } },
  transit('Transit, 100 km', 1e5),
  transit('Transit, 1 au', 1.5e11),
  {
    label: 'Transit, 8 waypoints on a budget',
    experiment: 'ship.transit',
    inputs: (scale) => ({
      distance_m: 9e5 * scale,
      waypoints_m: Array.from({ length: 8 }, (_, index) => [1e5 * (index + 1), index % 2 ? 4e4 : -4e4, 1e4]),
      propellant_budget_kg: 4000,
    }),
    expect: { propellant_used_kg: [3900, 4000], miss_m: [0, 25] },
  },
  { label: 'Boarding', experiment: 'ship.boarding', inputs: () => ({}), expect: { first_clamp_s: ANY_POSITIVE } },
  { label: 'On deck', experiment: 'ship.deck', inputs: () => ({}), expect: { thrust_g: [1.29, 1.31] } },
  { label: 'Intercept', experiment: 'weapon.intercept', inputs: () => ({}), expect: { time_s: ANY_POSITIVE } },
  { label: 'Lap', experiment: 'vehicle.lap', inputs: () => ({}), expect: { lap_s: [60, 120] } },
  { label: 'Body shop', experiment: 'vehicle.body_shop', inputs: () => ({}), expect: { hit_energy_j: ANY_POSITIVE } },
  { label: 'Horse story', experiment: 'horse.story', inputs: () => ({}), expect: { xp: ANY_POSITIVE } },
  { label: 'Pacing of 100 players', experiment: 'horse.pacing', inputs: () => ({}), expect: { players: [100, 100] } },
];
