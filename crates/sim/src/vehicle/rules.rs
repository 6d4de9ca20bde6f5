//! The constants by which the game turns a vehicle's tuning into a Chaos set-up.

use crate::declare::Unit;

crate::declare! {
    pub struct VehicleRules {
        /// The first ratio of every generated ladder. Raise it for harder launches.
        first_gear: f64 => "Ladder starts at"
            .unit(Unit::Ratio).limits(0.05..=30.0).slider(2.0..=5.0).spec().in_code().group("Game constants");
        /// The last ratio of every generated ladder. Raise it to close the wide gap before top gear.
        top_gear: f64 => "Ladder ends at"
            .unit(Unit::Ratio).limits(0.05..=30.0).slider(0.4..=1.5).spec().in_code().group("Game constants");
        /// Idle without a manual choke. Raise it for sharper starts.
        idle_rpm: f64 => "Usual idle"
            .unit(Unit::Rpm).limits(0.0..=10_000.0).slider(400.0..=2000.0).spec().in_code().group("Game constants");
        /// Idle with a manual choke. Raise it for sharper starts.
        choke_idle_rpm: f64 => "Choke idle"
            .unit(Unit::Rpm).limits(0.0..=10_000.0).slider(400.0..=2000.0).spec().in_code().group("Game constants");
        /// Shift time without a manual choke. Raise it to slow every such gearbox.
        shift_time_s: f64 => "Usual shift"
            .unit(Unit::Seconds).limits(0.01..=10.0).slider(0.05..=1.5).in_code().group("Game constants");
        /// Shift time with a manual choke. Raise it to slow every such gearbox.
        choke_shift_time_s: f64 => "Choke shift"
            .unit(Unit::Seconds).limits(0.01..=10.0).slider(0.05..=1.5).spec().in_code().group("Game constants");
        /// Downforce coefficient of all but sports cars. Raise it for more grip at speed.
        downforce: f64 => "Usual downforce".limits(0.0..=10.0).slider(0.0..=2.0).in_code().group("Game constants");
        /// Downforce coefficient of sports cars. Raise it for more grip at speed.
        sports_downforce: f64 => "Sports downforce"
            .limits(0.0..=10.0).slider(0.0..=2.0).spec().in_code().group("Game constants");
        /// The share of the engine's torque that reaches the wheels. Raise it to quicken every vehicle.
        efficiency: f64 => "Efficiency"
            .unit(Unit::Share).limits(0.01..=1.0).slider(0.5..=1.0).in_code().group("Game constants");
        /// Friction of the road. Raise it for less wheelspin.
        road_friction: f64 => "Road friction".limits(0.01..=5.0).slider(0.1..=1.5).in_code().group("Game constants");
        /// The drag coefficient of a vehicle that sets none. Raise it to lower their top speeds.
        drag: f64 => "Usual drag".limits(0.0..=5.0).slider(0.1..=1.0).in_code().group("Game constants");
        /// The drag coefficient of a fixed-wing aircraft. Raise it to slow them.
        fixed_wing_drag: f64 => "Aircraft drag".limits(0.0..=5.0).slider(0.0..=0.3).spec().in_code().group("Game constants");
        /// Where gearboxes change up, as a share of max revs. Raise it to hold gears longer.
        shift_up_share: f64 => "Upshift share"
            .unit(Unit::Share).limits(0.1..=1.0).slider(0.5..=1.0).in_code().group("Game constants");
        /// Where gearboxes change down, as a share of the lowest revs that an upshift lands on. Raise it for
        /// earlier downshifts, at the risk of hunting.
        shift_down_share: f64 => "Downshift share"
            .unit(Unit::Share).limits(0.0..=1.0).in_code().group("Game constants");
        /// N·m on each driven wheel for each rpm, with the throttle shut. Raise it to slow a coasting vehicle sooner.
        engine_braking: f64 => "Engine braking".limits(0.0..=1.0).slider(0.0..=0.1).in_code().group("Handling constants");
        /// The front axle's share of the braking. Raise it to suit tall vehicles, which lean on their front tyres.
        front_brake_share: f64 => "Front brakes".unit(Unit::Share).limits(0.0..=1.0).in_code().group("Handling constants");
        /// Cold drum brakes' force, against discs. Raise it to make drums matter less.
        drum_strength: f64 => "Drum strength".unit(Unit::Share).limits(0.05..=1.0).in_code().group("Handling constants");
        /// The force that drums lose in one stop from 100 km/h. Raise it to punish repeated stops.
        drum_fade: f64 => "Drum fade".unit(Unit::Share).limits(0.0..=1.0).in_code().group("Handling constants");
        /// The most that the front wheels turn. Raise it for tighter circles.
        steering_lock_deg: f64 => "Steering lock".unit(Unit::Degrees).limits(1.0..=60.0).in_code().group("Handling constants");
        /// The distance between left and right wheels, as a share of the width. Raise it to tip later.
        track_share: f64 => "Wheel track".unit(Unit::Share).limits(0.1..=1.5).in_code().group("Handling constants");
        /// The least that parts can multiply a figure by. Raise it to make bad parts harmless.
        least_scalar: f64 => "Parts at least".unit(Unit::Share).limits(0.01..=1.0).in_code().group("Parts and damage");
        /// The most that parts can multiply a figure by. Raise it to allow wilder builds.
        most_scalar: f64 => "Parts at most".unit(Unit::Share).limits(1.0..=10.0).slider(1.0..=3.0).in_code().group("Parts and damage");
        /// The energy that counts as one hit. Raise it for tougher vehicles.
        reference_impact_j: f64 => "Reference hit"
            .unit(Unit::Joules).limits(1.0..=1e10).slider(1e4..=2e6).spec().in_code().group("Parts and damage");
        /// A hit above this harms the engine wherever it lands. Raise it to protect engines.
        engine_threshold_j: f64 => "Engine threshold"
            .unit(Unit::Joules).limits(1.0..=1e10).slider(1e4..=2e6).spec().in_code().group("Parts and damage");
        /// How much of the body one reference hit crumples. Raise it for softer cars.
        deformation_per_hit: f64 => "Dent per hit".unit(Unit::Share).limits(0.0..=1.0).in_code().group("Parts and damage");
        /// How much of the engine one reference hit takes. Raise it for quicker knock-outs.
        engine_wear_per_hit: f64 => "Engine per hit".unit(Unit::Share).limits(0.0..=1.0).in_code().group("Parts and damage");
        /// The drag that a wholly crumpled body adds. Raise it to make dents cost speed.
        wrecked_drag_gain: f64 => "Wreck drag".unit(Unit::Share).limits(0.0..=3.0).in_code().group("Parts and damage");
        /// The steering that a wholly crumpled front loses. Raise it to make crashes cost handling.
        wrecked_steering_loss: f64 => "Wreck steering".unit(Unit::Share).limits(0.0..=0.9).in_code().group("Parts and damage");
        /// The grip that a flat tyre keeps. Raise it to make flats milder.
        flat_tyre_grip: f64 => "Flat tyre grip".unit(Unit::Share).limits(0.05..=1.0).in_code().group("Parts and damage");
        /// A flat tyre's drag, as a share of its load. Raise it to make flats cost speed and pull harder.
        flat_tyre_drag: f64 => "Flat tyre drag".unit(Unit::Share).limits(0.0..=0.5).in_code().group("Parts and damage");
    }
}

impl VehicleRules {
    /// The game's ratio for `gear`, counted from zero, of `count`.
    pub fn ladder_ratio(&self, gear: usize, count: usize) -> f64 {
        let share = if count > 1 { gear as f64 / (count - 1) as f64 } else { 0.0 };
        self.first_gear * (1.0 - share) + self.top_gear * share
    }
}
