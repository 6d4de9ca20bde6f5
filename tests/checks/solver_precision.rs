//! The lead solver against exact whole-number arithmetic.

use crate::seeded;
use glam::DVec3;
use num_bigint::{BigInt, Sign};
use num_traits::{FromPrimitive, ToPrimitive};
use proptest::prelude::*;
use shakedown_lab::catalog::Catalogs;
use shakedown_sim::ship::direction;
use shakedown_sim::weapon::{Target, Weapon, solve};

/// The earliest root that is not in the past, by the schoolbook formula with 200 spare bits.
fn exact_time_s(speed_mps: f64, target: &Target) -> Option<f64> {
    let whole = |value: f64| BigInt::from_f64(libm::ldexp(value, 300)).unwrap();
    let dot = |a: DVec3, b: DVec3| (0..3).map(|axis| whole(a[axis]) * whole(b[axis])).sum::<BigInt>();
    let Target { position_m, velocity_mps } = *target;
    let a = dot(velocity_mps, velocity_mps) - whole(speed_mps) * whole(speed_mps);
    let (b, c) = (dot(position_m, velocity_mps) * 2_u8, dot(position_m, position_m));
    let discriminant: BigInt = &b * &b - &a * &c * 4_u8;
    let ratio = |top: BigInt, bottom: &BigInt| libm::ldexp(((top << 200_u8) / bottom).to_f64().unwrap(), -200);
    let roots = match (a.sign(), discriminant.sign()) {
        (Sign::NoSign, _) if b.sign() == Sign::NoSign => vec![],
        (Sign::NoSign, _) => vec![ratio(-c, &b)],
        (_, Sign::Minus) => vec![],
        _ => [discriminant.sqrt(), -discriminant.sqrt()].map(|root| ratio(root - &b, &(&a * 2_u8))).into(),
    };
    roots.into_iter().filter(|&root| root >= 0.0).min_by(f64::total_cmp)
}

/// Gives whether it is a hit.
fn check(gun: &str, target: &Target) -> bool {
    let gun: &Weapon = Catalogs::stock().values(gun).unwrap();
    let exact_s =
        exact_time_s(gun.muzzle_speed_mps, target).filter(|time_s| time_s * gun.muzzle_speed_mps <= gun.range_m);
    match (solve(gun, target, 1.0), exact_s) {
        (Ok(hit), Some(exact_s)) => {
            assert!((hit.time_s / exact_s - 1.0).abs() < 1e-9, "{hit:?} is not at {exact_s}: {target:?}")
        }
        (Err(_), None) => {}
        (found, _) => panic!("{found:?}, where exact arithmetic gives {exact_s:?}: {target:?}"),
    }
    exact_s.is_some()
}

#[test]
fn a_target_at_the_muzzle_that_leaves_a_hair_slower_than_the_shot_is_hit() {
    assert!(check("pdc", &Target { position_m: DVec3::X * 1e-3, velocity_mps: DVec3::Y * 7000.0 * (1.0 - 1e-13) }));
}

fn hair() -> impl Strategy<Value = f64> {
    (-1.0..1.0, 1..18).prop_map(|(size, digits): (f64, i32)| 1.0 + size * libm::exp10(-f64::from(digits)))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_answer_agrees_at_any_speed_and_within_a_hair_of_the_shots(
        (gun, speed_mps) in prop::sample::select(&[("pdc", 7e3), ("railgun", 6e4)][..]), share in prop_oneof![hair(), 0.0..3.0],
        angles in prop::array::uniform4(-180.0..180.0), range_digits in -4.0..4.7,
    ) {
        let position_m = direction(angles[0], angles[1]) * libm::exp10(range_digits);
        check(gun, &Target { position_m, velocity_mps: direction(angles[2], angles[3]) * speed_mps * share });
    }

    #[test]
    fn a_shot_that_only_grazes_agrees_too(share in hair(), closing_mps in 4e3..2e4, range_m in 10.0..4e3, yaw in -180.0..180.0) {
        let (out, across) = (direction(yaw, 0.0), direction(yaw + 90.0, 0.0));
        let hit = check("pdc", &Target { position_m: out * range_m, velocity_mps: across * 7000.0 * share - out * closing_mps });
        prop_assert!(hit || share > 1.0 - 1e-14);
    }
}
