//! Boarding, flying by hand, and life on deck.

use crate::{corvette, seeded, tuned};
use glam::DVec3;
use proptest::prelude::*;
use serde_json::json;
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::ship::deck::{CUP_PLACE_M, Deck, Inputs, Trace};
use shakedown_lab::experiment::ship::{Flight, by_hand};
use shakedown_lab::experiment::{Context, DECK, Experiment, TRANSIT};
use shakedown_lab::view::Bench;
use shakedown_sim::ship::deck::{GravityZone, Recoil};
use shakedown_tests::{Browser, assert_near, finding_ids, metric, run};

#[test]
fn each_gate_is_inclusive_and_is_named_when_it_fails_alone_or_at_the_end_of_an_approach() {
    for (end, clamps, breaches, failing) in [
        ([25.0, 0.5, 5.0], true, true, json!([])),
        ([25.01, 0.5, 5.0], false, false, json!(["range"])),
        ([25.0, 0.51, 5.0], false, false, json!(["drift"])),
        ([25.0, 0.5, 5.1], true, false, json!(["alignment"])),
    ] {
        let end = json!({ "distance_m": end[0], "drift_mps": end[1], "misalignment_deg": end[2] });
        for report in [run("ship.clamp", end.clone()), run("ship.boarding", json!({ "end": end }))] {
            assert_eq!(
                [&report.metrics["can_clamp"], &report.metrics["breach_ready"], &report.metrics["failing"]],
                [&json!(clamps), &json!(breaches), &failing]
            );
            assert_eq!(report.findings.len(), usize::from(!breaches));
        }
    }
}

#[test]
fn a_skiff_clamps_as_its_braking_ends_and_can_breach_a_flip_later() {
    // From 100 m/s it is a run from rest over 1,985 + 255 m, less the 5.1 s to build that speed.
    let report =
        run("ship.boarding", json!({ "target_drift_mps": 0, "end": { "drift_mps": 0, "misalignment_deg": 0 } }));
    let (acceleration, flip_s) = (19.6133_f64, 180.0 / 42.0);
    let from_rest_s = (flip_s * flip_s + 4.0 * (1985.0 + 5000.0 / acceleration) / acceleration).sqrt();
    assert_near(metric(&report, "first_clamp_s"), from_rest_s - 100.0 / acceleration, 0.1);
    assert_near(metric(&report, "first_breach_s") - metric(&report, "first_clamp_s"), 175.0 / 42.0, 0.05);
}

#[test]
fn a_stick_is_an_angular_acceleration_and_nothing_stops_the_spin() {
    let mut flight = Flight::default();
    for (stick, angles_deg) in
        [([1, 0, 0], [0.0, 36.0, 0.0]), ([0, 1, 0], [36.0, 0.0, 0.0]), ([0, 0, 1], [0.0, 0.0, 36.0])]
    {
        // 24°/s² for a second turns 12°, and a second more at 24°/s makes 36°.
        let inputs = json!({ "ship": "corvette", "start_speed_mps": 100, "holds": [[60, 0, stick[0], stick[1], stick[2], 0], [60, 0, 0, 0, 0, 0]] });
        let outcome = by_hand::ByHand::run(
            &mut Context::new(Catalogs::stock()),
            &serde_json::from_value(inputs).unwrap(),
            Some(&mut flight),
        )
        .unwrap();
        assert_near(outcome.metrics.spin_deg_per_s, 24.0, 1e-9);
        assert_near(outcome.metrics.distance_m, 200.0, 1e-9);
        flight
            .samples()
            .last()
            .unwrap()
            .state
            .angles_deg()
            .into_iter()
            .zip(angles_deg)
            .for_each(|(angle, expected)| assert_near(angle, expected, 0.3));
    }
}

#[test]
fn down_is_aft_under_thrust_outward_on_a_ring_and_nowhere_in_a_coast() {
    let thrust = GravityZone::Thrust { acceleration_mps2: DVec3::X * 9.80665 }.gravity().unwrap();
    let spin = GravityZone::Spin { offset_m: DVec3::Z * 98.0665, rad_per_s: 0.2 }.gravity().unwrap();
    assert!(
        thrust.down.distance(DVec3::NEG_X) + spin.down.distance(DVec3::Z) < 1e-12
            && GravityZone::Zero.gravity().is_none()
    );
    assert_near(thrust.g, 1.0, 1e-12);
    assert_near(spin.g, 0.4, 1e-12);
}

#[test]
fn a_loose_cup_slides_aft_under_burn_and_floats_in_the_flip_and_a_strapped_one_stays() {
    let cabin = |cup_strapped| {
        let mut trace = Trace::default();
        Deck::run(
            &mut Context::new(Catalogs::stock()),
            &Inputs { cup_strapped, ..Inputs::default() },
            Some(&mut trace),
        )
        .unwrap();
        trace.cabin
    };
    let loose = cabin(false);
    let cup_m =
        |time_s| loose.around(time_s).map(|(before, after, share)| before.cup_m.lerp(after.cup_m, share)).unwrap();
    assert_near(cup_m(0.5).x, CUP_PLACE_M.x - 0.5 * 1.3 * 9.80665 * 0.25, 0.1);
    // The flip lasts from 84.9 s to 92.4 s.
    assert!([60.0, 150.0].iter().all(|&time_s| cup_m(time_s).x < -1.69));
    // The cup stays where it is in space, so half a turn of the hull leaves it at the forward wall.
    assert!(cup_m(88.65).x.abs() < 0.3 && cup_m(92.3).x > 1.6, "{} {}", cup_m(88.65), cup_m(92.3));
    for (before, after, _) in [1.0, 50.0, 84.0, 93.0, 140.0, 177.0].map(|time_s| loose.around(time_s).unwrap()) {
        for sample in [before, after] {
            assert_near(sample.zone.gravity().unwrap().g, 1.3, 0.01);
        }
    }
    assert!(cabin(true).samples().iter().all(|sample| sample.cup_m == CUP_PLACE_M));
}

#[test]
fn recoil_is_opposite_the_shot_and_tumbles_about_its_cross_with_up() {
    let recoil = Recoil::of(DVec3::X, 30.0, 120.0);
    assert_eq!(recoil.velocity_mps, DVec3::NEG_X * 0.25);
    assert!(recoil.tumble_rad_per_s.normalize().abs_diff_eq(DVec3::NEG_Y, 1e-12));
    assert_eq!(Recoil::of(DVec3::Z, 30.0, 120.0).tumble_rad_per_s, DVec3::ZERO);
}

#[test]
fn the_deck_is_on_the_transits_trip_in_the_page_and_in_a_link() {
    let mut workspace = Browser::default().tab().open();
    workspace.edit(&[Owner::Inputs(&TRANSIT).set("throttle", 0.5)]).unwrap();
    workspace.view.experiments.insert(Bench::Flight, DECK.id.into());
    workspace.view.selected.insert(CatalogId::Ships, "skiff".into());
    assert_near(metric(&run("ship.deck", workspace.view.inputs(workspace.document(), &DECK)), "thrust_g"), 1.0, 0.001);
    assert_eq!(Browser::default().tab().open().open_link(&workspace.link().unwrap()), Ok(true));
}

#[test]
fn the_cruiser_burns_a_third_of_what_the_skiff_does_and_only_the_skiff_can_run_dry() {
    let report = run("ship.hulls", json!({}));
    assert_eq!(finding_ids(&report), ["mass_ignored", "tanks_outlast_missions"]);
    assert!(report.findings[0].detail.starts_with("The 4,800 t Asterion burns 32.5% of what the 82 t Skiff does"));
    assert!(report.findings[1].title.starts_with("Only the Skiff can"));
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn by_hand_propellant_never_goes_negative_and_a_dry_ship_coasts(
        tank_kg in 0.0..60.0, holds in prop::collection::vec((1..240, 0.0..1.0, prop::array::uniform3(-1.0..1.0), 0..2), 1..8),
    ) {
        let holds: Vec<_> = holds.into_iter().map(|(ticks, throttle, [pitch, yaw, roll], autopilot)| json!([ticks, throttle, pitch, yaw, roll, autopilot])).collect();
        let inputs = serde_json::from_value(json!({ "ship": "corvette", "start_speed_mps": 100, "holds": holds })).unwrap();
        let mut flight = Flight::default();
        by_hand::ByHand::run(&mut Context::new(&tuned(&[corvette().set("propellant_kg", tank_kg)])), &inputs, Some(&mut flight)).unwrap();
        for [before, after] in flight.samples().windows(2).map(|pair| [pair[0].state, pair[1].state]) {
            prop_assert!((0.0..=before.propellant_kg).contains(&after.propellant_kg));
            prop_assert!(before.propellant_kg > 0.0 || after.velocity_mps == before.velocity_mps);
        }
    }
}
