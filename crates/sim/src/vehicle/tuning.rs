//! What a designer tunes about one vehicle.

use super::{Impact, PartKind, TyreSocket};
use crate::declare::{Count, ItemNames, Unit};

pub const MOST_GEARS: usize = 18;
pub const MOST_KEYS: usize = 64;
const NO_SIZES: &str = "the game's tuning has no sizes";
const NO_SHIFT_POINTS: &str = "the game's tuning has no shift points";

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
        Truck = "truck" => "Truck",
        Motorcycle = "motorcycle" => "Motorcycle",
        Bicycle = "bicycle" => "Bicycle",
        Armour = "armour" => "Armour",
        Helicopter = "helicopter" => "Helicopter",
        FixedWing = "fixed_wing" => "Fixed-wing aircraft",
        Boat = "boat" => "Boat",
        Train = "train" => "Train",
        Wagon = "wagon" => "Horse-drawn wagon",
    }
}

impl Body {
    /// It leans into a corner, so it cannot tip out of one.
    pub fn leans(self) -> bool {
        matches!(self, Self::Motorcycle | Self::Bicycle)
    }
}

crate::choices! {
    pub enum Differential {
        All = "all" => "All",
        Rear = "rear" => "Rear",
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
        /// The real vehicle that the authored figures are taken from.
        counterpart: Option<String> => "Modelled on".group("Identity");
        /// The part of the game's world that it belongs to.
        domain: Domain => "Domain".spec().group("Identity");
        /// A motorcycle drives its rear wheel and all others drive every wheel. A sports car gets more downforce,
        /// and a fixed-wing aircraft less drag.
        body: Body => "Body".group("Identity");
        /// The engine's most torque. Raise it for a harder pull in every gear.
        peak_torque_nm: f64 => "Peak torque"
            .unit(Unit::NewtonMetres).limits(0.0..=1e6).slider(20.0..=3000.0).group("Engine");
        /// Drive is cut here. Raise it to hold each gear longer; the torque curve stretches with it.
        max_rpm: f64 => "Max revs".unit(Unit::Rpm).limits(100.0..=30_000.0).slider(1000.0..=14_000.0).group("Engine");
        /// The engine never turns slower, so a launch starts with the torque here. Raise it for a sharper start.
        idle_rpm: Option<f64> => "Idle"
            .unit(Unit::Rpm).limits(0.0..=10_000.0).slider(400.0..=2000.0).derived()
            .needs_code("the game sets idle from the manual choke").group("Engine");
        /// An early engine: it idles lower and its shifts are slower.
        manual_choke: bool => "Manual choke".group("Engine");
        /// The game spreads this many ratios evenly from first gear to top. Raise it for smaller steps.
        forward_gears: Count => "Gear count".limits(1.0..=MOST_GEARS as f64).slider(1.0..=10.0).group("Gears");
        /// Engine turns for each turn of the gearbox's output. Raise it for more pull and less speed in this gear.
        gear_ratios: Option<Vec<Option<f64>>> => "Gear ratios"
            .unit(Unit::Ratio).limits(0.05..=30.0).slider(0.4..=5.0)
            .items(ItemNames::Ordinal("gear"), 0..=MOST_GEARS).derived()
            .needs_code("the game stores a gear count, not single ratios").group("Gears");
        /// Multiplies every gear. Raise it for more pull and a lower speed at max revs.
        final_drive: f64 => "Final drive"
            .unit(Unit::Ratio).limits(0.05..=200.0).slider(0.5..=20.0)
            .needs_code("the game's tuning has no final drive").group("Gears");
        /// Time in neutral between two gears. Raise it for a slower, older gearbox.
        shift_time_s: Option<f64> => "Shift time"
            .unit(Unit::Seconds).limits(0.01..=10.0).slider(0.05..=1.5).derived()
            .needs_code("the game sets shift time from the manual choke").group("Gears");
        /// The whole vehicle. Raise it to slow every sprint; top speed hardly moves.
        mass_kg: f64 => "Mass".unit(Unit::Kilograms).limits(5.0..=1e7).slider(100.0..=50_000.0).group("Chassis");
        /// How hard the air pushes back. Raise it to lower top speed and leave the launch alone.
        drag_coefficient: Option<f64> => "Drag coefficient"
            .limits(0.0..=5.0).slider(0.02..=0.79).derived()
            .needs_code("the game sets drag from the class").group("Chassis");
        /// Multiplies the road's friction. Raise it for less wheelspin, shorter stops and faster corners.
        tyre_grip: f64 => "Tyre grip"
            .limits(0.01..=5.0).slider(0.3..=1.6).needs_code("the game's tuning has no grip").group("Chassis");
        /// What the brakes ask of the tyres. Raise it for shorter stops, until grip runs out.
        brake_mps2: f64 => "Braking"
            .unit(Unit::MetresPerSecondSquared).limits(0.05..=50.0).slider(1.0..=14.0).group("Steering and brakes");
        /// Drums are weaker than discs and fade as they get hot.
        drum_brakes: bool => "Drum brakes".group("Steering and brakes");
        /// How quickly the wheels follow the stick. Raise it for a sharper turn-in.
        steering_response: f64 => "Steering"
            .unit(Unit::PerSecond).limits(0.5..=30.0).slider(1.0..=14.0).group("Steering and brakes");
        /// The height of the centre of gravity. Raise it and more weight shifts under braking, and it tips sooner.
        centre_of_gravity_m: f64 => "Weight height"
            .unit(Unit::Metres).limits(0.05..=10.0).slider(0.25..=2.0).needs_code(NO_SIZES).group("Steering and brakes");
        /// Between the axles. Raise it for a wider turning circle and less weight shift.
        wheelbase_m: f64 => "Wheelbase".unit(Unit::Metres).limits(0.5..=30.0).slider(1.0..=7.0).needs_code(NO_SIZES).group("Size");
        /// Raise it and every gear gets taller.
        wheel_radius_m: f64 => "Wheel radius"
            .unit(Unit::Metres).limits(0.05..=3.0).slider(0.2..=0.9).needs_code(NO_SIZES).group("Size");
        /// Width times height meets the air. Raise it for more drag and downforce, and to tip later.
        width_m: f64 => "Width".unit(Unit::Metres).limits(0.1..=20.0).slider(0.5..=3.5).needs_code(NO_SIZES).group("Size");
        /// Width times height meets the air. Raise it for more drag and downforce.
        height_m: f64 => "Height".unit(Unit::Metres).limits(0.1..=20.0).slider(0.8..=4.0).needs_code(NO_SIZES).group("Size");
        /// Every gear changes up here. Raise it to hold gears longer.
        shift_up_rpm: Option<f64> => "Shift up at"
            .unit(Unit::Rpm).limits(10.0..=40_000.0).slider(1000.0..=14_000.0).derived()
            .needs_code(NO_SHIFT_POINTS).group("Shift points");
        /// Every gear changes down below this. Raise it too far and the gearbox hunts.
        shift_down_rpm: Option<f64> => "Shift down at"
            .unit(Unit::Rpm).limits(0.0..=40_000.0).slider(0.0..=6000.0).derived()
            .needs_code(NO_SHIFT_POINTS).group("Shift points");
        /// The game drives a motorcycle’s rear wheel, and all the wheels of anything else. Rear drive spins sooner.
        differential: Option<Differential> => "Driven wheels"
            .derived().needs_code("the game picks it by the body").group("Chassis");
        /// The shape of the torque curve, in rising order of revs.
        torque_curve: Vec<CurveKey> => "Torque curve"
            .items(ItemNames::Numbered("Key"), 2..=MOST_KEYS)
            .needs_code("the game builds its four keys in code").group("Torque keys");
        /// What the design says it does. Nothing simulates it: it is there to compare with.
        authored_top_speed_kmh: f64 => "Authored top speed"
            .unit(Unit::KilometresPerHour).limits(0.0..=5000.0).slider(10.0..=399.0).group("Authored claims");
        /// What the design says it does. Leave it empty for a vehicle that never gets to 60 mph.
        authored_zero_to_60mph_s: Option<f64> => "Authored 0–60 mph"
            .unit(Unit::Seconds).limits(0.1..=600.0).slider(2.0..=40.0).group("Authored claims");
        /// The game keeps the count. The sandbox gathers the wheels into four corners.
        wheel_count: Count => "Wheels".limits(0.0..=200.0).slider(0.0..=18.0).group("In the world");
        /// The horses that draw it. The game keeps the count, and its torque stands for their pull. Leave it empty for anything with an engine.
        horse_team_size: Option<Count> => "Horse team".limits(1.0..=12.0).spec().group("In the world");
        /// The game keeps it, and nothing here burns it. Raise it for fewer stops in the game.
        fuel_capacity_l: f64 => "Fuel tank".unit(Unit::Litres).limits(0.0..=1e6).slider(0.0..=500.0).group("In the world");
        /// Its trailer can be unhitched.
        detachable_trailer: bool => "Detachable trailer".group("In the world");
        /// It appears when the player is wanted at five stars.
        five_star_wanted_spawn: bool => "Five-star spawn".group("In the world");
        /// It can be the target of a heist.
        heistable: bool => "Heistable".group("In the world");
        /// It has a radio.
        radio_capable: bool => "Radio".group("In the world");
        /// What its radio plays.
        radio_profile: Option<String> => "Stations".entry_of("radio_profiles").group("In the world");

        paint_part: Option<String> => "Paint".entry_of("parts").not_inherited();
        wheels_part: Option<String> => "Wheels".entry_of("parts").not_inherited();
        suspension_part: Option<String> => "Suspension".entry_of("parts").not_inherited();
        engine_part: Option<String> => "Engine".entry_of("parts").not_inherited();
        decal_part: Option<String> => "Decal".entry_of("parts").not_inherited();
        plate_part: Option<String> => "Plate".entry_of("parts").not_inherited();
        impacts: Option<Vec<Impact>> => "Impacts".items(ItemNames::Numbered("Hit"), 0..=200).not_inherited();
        flat_tyres: Option<Vec<TyreSocket>> => "Flat tyres".items(ItemNames::Numbered("Flat tyre"), 0..=4).not_inherited();
    }
}

impl Vehicle {
    /// The id of the part in a slot.
    pub fn part(&self, slot: PartKind) -> Option<&str> {
        match slot {
            PartKind::Paint => &self.paint_part,
            PartKind::Wheels => &self.wheels_part,
            PartKind::Suspension => &self.suspension_part,
            PartKind::Engine => &self.engine_part,
            PartKind::Decal => &self.decal_part,
            PartKind::Plate => &self.plate_part,
        }
        .as_deref()
    }
}
