// The stiffest baseline: a launch as anyone would write it in JavaScript, with no shifts placed within a tick and no marks.
const TICK_S = 1 / 60;
const WEIGHT_N = 1500 * 9.80665;
const GEARS = [3.2, 2.58, 1.96, 1.34, 0.72];
const REVS = [0, 0.35, 0.7, 1];
const TORQUE = [0.6, 0.9, 1, 0.8];

function finalSpeedMps(peakNm) {
  let [speedMps, gear, neutralS] = [0, 0, 0];
  for (let tick = 0; tick < 1800; tick++) {
    const radiansPerM = (GEARS[gear] * 3.42) / 0.33;
    const rpm = Math.max(950, (speedMps * radiansPerM * 30) / Math.PI);
    if (rpm > 6000 && gear + 1 < GEARS.length) {
      gear += 1;
      neutralS = 0.3;
    }
    const revs = Math.min(1, rpm / 6500);
    let next = 1;
    while (REVS[next] < revs) next += 1;
    const along = (revs - REVS[next - 1]) / (REVS[next] - REVS[next - 1]);
    const torqueNm = peakNm * (TORQUE[next - 1] + along * (TORQUE[next] - TORQUE[next - 1]));
    const driveN = neutralS > 0 ? 0 : Math.min(WEIGHT_N, 0.9 * torqueNm * radiansPerM);
    neutralS -= TICK_S;
    speedMps += ((driveN - 0.404 * speedMps * speedMps - 0.012 * WEIGHT_N) / 1500) * TICK_S;
  }
  return speedMps;
}

/** The mean final speed of 10,000 launches, from 200 to 500 N·m. */
export function run(scale) {
  let sumMps = 0;
  for (let point = 0; point < 10_000; point++) sumMps += finalSpeedMps(scale * (200 + 0.03 * point));
  return sumMps / 10_000;
}
