//! What a designer tunes about one vehicle.

use crate::declare::{Count, ItemNames, Unit};

pub const MOST_GEARS: usize = 12;

crate::choices! {
    pub enum Domain {
        Modern = "modern" => "Modern",
        Thirties = "1930s" => "1930s",
        Forties = "1947" => "1947",
        Sixties = "1968" => "1968",
        Frontier = "frontier" => "Frontier",
        Hunter = "hunter" => "Hunter",
    }

    pub enum Body {
        Car = "car" => "Car",
        SportsCar = "sports_car" => "Sports car",
        Motorcycle = "motorcycle" => "Motorcycle",
        Wagon = "wagon" => "Horse-drawn wagon",
    }
}

crate::declare! {
    #[derive(Copy)]
    pub struct CurveKey {
        /// Where this key sits, as a share of max revs. Raise it to move this part of the curve up the range.
        revs: f64 => "revs".unit(Unit::Share).limits(0.0..=1.0);
        /// Torque at this key, as a share of the curve's peak. Raise it to fill a flat spot.
        torque: f64 => "torque".unit(Unit::Share).limits(0.0..=1.0);
    }

    pub struct Vehicle {
        /// The part of the game's world that it belongs to.
        domain: Domain => "Domain".spec().group("Identity");
        /// A motorcycle drives its rear wheel and all others drive every wheel. A sports car gets more downforce.
        body: Body => "Body".group("Identity");
        /// The engine's most torque. Raise it for a harder pull in every gear.
        peak_torque_nm: f64 => "Peak torque"
            .unit(Unit::NewtonMetres).limits(0.0..=1e6).slider(20.0..=1200.0).group("Engine");
        /// Drive is cut here. Raise it to hold each gear longer; the torque curve stretches with it.
        max_rpm: f64 => "Max revs".unit(Unit::Rpm).limits(100.0..=30_000.0).slider(1500.0..=10_000.0).group("Engine");
        /// The engine never turns slower, so a launch starts with the torque here. Raise it for a sharper start.
        idle_rpm: Option<f64> => "Idle"
            .unit(Unit::Rpm).limits(0.0..=10_000.0).slider(400.0..=2000.0).derived()
            .needs_code("the game sets idle from the manual choke").group("Engine");
        /// An early engine: it idles lower and its shifts are slower.
        manual_choke: bool => "Manual choke".group("Engine");
        /// The game spreads this many ratios evenly from first gear to top. Raise it for smaller steps.
        forward_gears: Count => "Gear count".limits(1.0..=MOST_GEARS as f64).slider(1.0..=8.0).group("Gears");
        /// Engine turns for each turn of the gearbox's output. Raise it for more pull and less speed in this gear.
        gear_ratios: Option<Vec<Option<f64>>> => "Gear ratios"
            .unit(Unit::Ratio).limits(0.05..=30.0).slider(0.4..=5.0)
            .items(ItemNames::Ordinal("gear"), 0..=MOST_GEARS).derived()
            .needs_code("the game stores a gear count, not single ratios").group("Gears");
        /// Multiplies every gear. Raise it for more pull and a lower speed at max revs.
        final_drive: f64 => "Final drive"
            .unit(Unit::Ratio).limits(0.1..=200.0).slider(1.5..=30.0)
            .needs_code("the game's tuning has no final drive").group("Gears");
        /// Time in neutral between two gears. Raise it for a slower, older gearbox.
        shift_time_s: Option<f64> => "Shift time"
            .unit(Unit::Seconds).limits(0.01..=10.0).slider(0.05..=1.5).derived()
            .needs_code("the game sets shift time from the manual choke").group("Gears");
        /// The whole vehicle. Raise it to slow every sprint; top speed hardly moves.
        mass_kg: f64 => "Mass".unit(Unit::Kilograms).limits(5.0..=1e7).slider(200.0..=6000.0).group("Chassis");
        /// How hard the air pushes back. Raise it to lower top speed and leave the launch alone.
        drag_coefficient: f64 => "Drag coefficient"
            .limits(0.0..=5.0).slider(0.1..=1.2).needs_code("the game's tuning has no drag").group("Chassis");
        /// Multiplies the road's friction. Raise it if the wheels spin at the launch.
        tyre_grip: f64 => "Tyre grip"
            .limits(0.01..=5.0).slider(0.3..=1.6).needs_code("the game's tuning has no grip").group("Chassis");
        /// Raise it and every gear gets taller.
        wheel_radius_m: f64 => "Wheel radius"
            .unit(Unit::Metres).limits(0.05..=3.0).slider(0.2..=0.8)
            .needs_code("the game's tuning has no sizes").group("Size");
        /// Width times height is the area that meets the air. Raise it for more drag and downforce.
        width_m: f64 => "Width"
            .unit(Unit::Metres).limits(0.1..=20.0).slider(0.5..=3.0)
            .needs_code("the game's tuning has no sizes").group("Size");
        /// Width times height is the area that meets the air. Raise it for more drag and downforce.
        height_m: f64 => "Height"
            .unit(Unit::Metres).limits(0.1..=20.0).slider(0.8..=3.5)
            .needs_code("the game's tuning has no sizes").group("Size");
        /// Every gear changes up here. Raise it to hold gears longer.
        shift_up_rpm: Option<f64> => "Shift up at"
            .unit(Unit::Rpm).limits(50.0..=40_000.0).slider(1000.0..=10_000.0).derived()
            .needs_code("the game's tuning has no shift points").group("Shift points");
        /// Every gear changes down below this. Raise it too far and the gearbox hunts.
        shift_down_rpm: Option<f64> => "Shift down at"
            .unit(Unit::Rpm).limits(0.0..=40_000.0).slider(0.0..=5000.0).derived()
            .needs_code("the game's tuning has no shift points").group("Shift points");
        /// The shape of the torque curve, in rising order of revs.
        torque_curve: Vec<CurveKey> => "Torque curve"
            .items(ItemNames::Numbered("Key"), 2..=32)
            .needs_code("the game builds its four keys in code").group("Torque keys");
        /// What the design says it does. Nothing simulates it: it is there to compare with.
        authored_top_speed_kmh: f64 => "Authored top speed"
            .unit(Unit::KilometresPerHour).limits(0.0..=5000.0).slider(10.0..=400.0).group("Authored claims");
        /// What the design says it does. Leave it empty for a vehicle that never gets to 60 mph.
        authored_zero_to_60mph_s: Option<f64> => "Authored 0–60 mph"
            .unit(Unit::Seconds).limits(0.1..=600.0).slider(2.0..=30.0).group("Authored claims");
    }
}
