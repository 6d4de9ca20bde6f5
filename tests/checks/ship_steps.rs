use crate::seeded;
use glam::DVec3;
use proptest::prelude::*;
use shakedown_lab::catalog::{Catalogs, RULES_ID};
use shakedown_sim::TICK_S;
use shakedown_sim::hash::StateHash;
use shakedown_sim::ship::{FlightMode, Ship, ShipState, engine, rcs};
use shakedown_tests::assert_near;

pub fn stock_ship(id: &str) -> Ship {
    Ship::new(Catalogs::stock().values(id).unwrap(), Catalogs::stock().values(RULES_ID).unwrap())
}

#[test]
fn the_engine_step_is_the_specifications_formula() {
    let ship = stock_ship("skiff");
    let mut state = ShipState::launched(&ship, DVec3::X * 10.0);
    engine::burn(&mut state, &ship, 0.5, 2.0);
    assert_near(state.position_m.x, 20.0 + 0.5 * 9.80665 * 4.0, 1e-12);
    assert_near(state.velocity_mps.x, 10.0 + 9.80665 * 2.0, 1e-12);
    assert_eq!((state.propellant_kg, state.mode), (18_000.0 - 0.5 * 2.0 * 2.0 * 7.5, FlightMode::Burn));
}

#[test]
fn the_last_drop_burns_and_then_the_ship_coasts_and_cannot_turn() {
    let ship = Ship { tank_kg: 15.0, ..stock_ship("skiff") };
    let mut state = ShipState::launched(&ship, DVec3::ZERO);
    engine::burn(&mut state, &ship, 1.0, 3.0);
    assert_near(state.velocity_mps.x, 19.6133, 1e-9);
    assert_near(state.position_m.x, 19.6133 * 2.5, 1e-9);
    let dry = state;
    rcs::Slew::new(&ship).turn(&mut state, DVec3::Y);
    rcs::thrust(&mut state, &ship, DVec3::ONE, 1.0);
    engine::burn(&mut state, &ship, 1.0, 1.0);
    let position_m = dry.position_m + dry.velocity_mps;
    assert_eq!(state, ShipState { position_m, mode: FlightMode::Coast, propellant_kg: 0.0, ..dry });
}

#[test]
fn manual_thrusters_clamp_each_axis_and_accelerate_the_spin() {
    let ship = stock_ship("corvette");
    let mut state = ShipState::launched(&ship, DVec3::ZERO);
    rcs::thrust(&mut state, &ship, DVec3::new(0.0, 5.0, -1.0), 0.5);
    assert_eq!(state.spin_deg_per_s, DVec3::new(0.0, 12.0, -12.0));
    assert_near(96_000.0 - state.propellant_kg, 2.0_f64.sqrt() * 0.5 * 0.65, 1e-9);
}

#[test]
fn a_flip_by_hand_takes_twice_the_root_of_180_over_the_rcs_figure() {
    for (id, figure) in [("skiff", 42.0_f64), ("corvette", 24.0), ("asterion", 6.0)] {
        assert_near(rcs::manual_flip_s(&stock_ship(id)), 2.0 * (180.0 / figure).sqrt(), 2.0 * TICK_S);
    }
}

#[test]
fn the_hash_is_fnv_1a_and_does_not_tell_zeros_apart() {
    assert_eq!(StateHash::default().bytes(b"foobar").to_string(), "85944171f73967e8");
    assert_eq!(StateHash::default().number(-0.0), StateHash::default().number(0.0));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_exact_half_turn_from_any_heading_keeps_its_rate_and_its_pitch_axis(heading in prop::array::uniform3(-1.0..1.0)) {
        let (ship, heading) = (stock_ship("corvette"), DVec3::from(heading).normalize());
        let (slew, mut state) = (rcs::Slew::new(&ship), ShipState::launched(&ship, heading));
        let pitch_axis = state.attitude * DVec3::Y;
        for tick in 1..=450 {
            slew.turn(&mut state, -heading);
            if tick == 225 {
                assert_near(state.nose().dot(heading), 0.0, 1e-9);
            }
        }
        prop_assert!(state.nose().distance(-heading) < 1e-9);
        prop_assert!((state.attitude * DVec3::Y).distance(pitch_axis) < 1e-6);
    }
}
