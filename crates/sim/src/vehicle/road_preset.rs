//! The same drivetrain, set up as a real car has it, from a published spec sheet.

use super::{Drivetrain, Gearbox, HALF_AIR_KG_PER_M3, MOST_GEARS, TorqueCurve, Traction};
use crate::declare::{Field, FieldType, ItemNames, Record, Unit};
use crate::last_where;
use serde::{Deserialize, Serialize};

crate::choices! {
    pub enum SheetKind {
        Car = "car" => "Car",
        Motorcycle = "motorcycle" => "Motorcycle",
    }

    pub enum DrivenWheels {
        Rear = "rear" => "Rear",
        Front = "front" => "Front",
        All = "all" => "All",
    }

    pub enum GearboxKind {
        Manual = "manual" => "Manual",
        Automatic = "automatic" => "Automatic",
        DualClutch = "dual_clutch" => "Dual-clutch",
    }
}

/// Revs, then torque at the crank.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TorquePoint(pub [f64; 2]);

impl FieldType for TorquePoint {
    fn field() -> Field {
        Field::columns(TorquePointColumns::fields())
    }
}

crate::declare! {
    pub struct TorquePointColumns {
        /// The engine speed of this point of the curve.
        rpm: f64 => "revs".unit(Unit::Rpm).limits(0.0..=30_000.0).slider(500.0..=14_000.0);
        /// Torque at the crank. Raise it for more pull at these revs.
        nm: f64 => "torque".unit(Unit::NewtonMetres).limits(0.0..=1e5).slider(20.0..=1500.0);
    }

    pub struct SpecSheet {
        /// A motorcycle has a lighter engine and can lift its front wheel.
        kind: SheetKind => "Kind".group("Sheet");
        /// Kerb mass, without the driver. Raise it to slow every sprint.
        mass_kg: f64 => "Kerb mass".unit(Unit::Kilograms).limits(5.0..=1e7).slider(100.0..=5000.0).group("Sheet");
        /// The most revs. Raise it to hold each gear longer.
        redline_rpm: f64 => "Redline".unit(Unit::Rpm).limits(100.0..=30_000.0).slider(2000.0..=14_000.0).group("Sheet");
        /// With any primary reduction. Raise it for more pull and less speed in every gear.
        final_drive: f64 => "Final drive".unit(Unit::Ratio).limits(0.05..=200.0).slider(1.5..=7.0).group("Sheet");
        /// Of the driven tyres. Raise it and every gear gets taller.
        tyre_radius_m: f64 => "Tyre radius".unit(Unit::Metres).limits(0.05..=3.0).slider(0.2..=0.6).group("Sheet");
        /// Raise it to lower top speed.
        drag_coefficient: f64 => "Drag coefficient".limits(0.0..=5.0).slider(0.15..=0.9).group("Sheet");
        /// The area that meets the air. Raise it to lower top speed.
        frontal_area_m2: f64 => "Frontal area".unit(Unit::SquareMetres).limits(0.02..=100.0).slider(0.3..=5.0).group("Sheet");
        /// Weight moves back under power, onto rear wheels and off front ones.
        driven_wheels: DrivenWheels => "Driven wheels".group("Sheet");
        /// It sets how long a shift takes.
        gearbox: GearboxKind => "Gearbox".group("Sheet");
        /// Raise it for more pull and less speed in this gear.
        gear_ratios: Vec<f64> => "Gear ratios"
            .unit(Unit::Ratio).limits(0.05..=30.0).slider(0.4..=5.5).items(ItemNames::Ordinal("gear"), 1..=MOST_GEARS).group("Ratios");
        /// Points of revs and torque, in any order.
        torque_curve: Vec<TorquePoint> => "Torque curve".items(ItemNames::Numbered("Point"), 1..=500).group("Torque points");
    }

    pub struct RealCar {
        /// As published.
        zero_to_60mph_s: Option<f64> => "0–60 mph".unit(Unit::Seconds).limits(0.1..=600.0).slider(2.0..=20.0).group("Published");
        /// As published.
        zero_to_100kmh_s: Option<f64> => "0–100 km/h".unit(Unit::Seconds).limits(0.1..=600.0).slider(2.0..=20.0).group("Published");
        /// As published.
        quarter_mile_s: Option<f64> => "Quarter mile".unit(Unit::Seconds).limits(0.1..=600.0).slider(8.0..=25.0).group("Published");
        /// As published.
        top_speed_kmh: Option<f64> => "Top speed".unit(Unit::KilometresPerHour).limits(1.0..=5000.0).slider(80.0..=400.0).group("Published");
        /// Where the figures are from.
        source: String => "Source".group("Identity");
        sheet: SpecSheet => "";
    }

    pub struct RoadRules {
        /// Added to the kerb mass. Raise it to slow light vehicles most.
        driver_kg: f64 => "Driver".unit(Unit::Kilograms).limits(0.0..=1e3).slider(0.0..=150.0).group("Road preset");
        /// The share of the engine's torque that reaches the wheels. Raise it to quicken every car.
        efficiency: f64 => "Efficiency".unit(Unit::Share).limits(0.01..=1.0).slider(0.5..=1.0).group("Road preset");
        /// As a share of the weight. Raise it to lower every top speed.
        rolling_resistance: f64 => "Rolling drag".unit(Unit::Share).limits(0.0..=0.5).slider(0.0..=0.05).group("Road preset");
        /// Of a road tyre on a dry test track. Raise it for harder launches.
        friction: f64 => "Tyre friction".limits(0.05..=3.0).slider(0.5..=1.5).group("Road preset");
        /// Where the clutch holds the engine at the launch, as a share of the redline. Raise it for a harder start.
        launch_share: f64 => "Launch revs".unit(Unit::Share).limits(0.0..=1.0).group("Road preset");
        /// What the wheels' spin adds, as a share of the mass. Raise it to slow every sprint.
        wheel_inertia: f64 => "Wheel inertia".unit(Unit::Share).limits(0.0..=1.0).slider(0.0..=0.1).group("Road preset");
        /// A car engine's, in kg·m² for each 1,000 N·m. Raise it to slow the low gears.
        car_engine_inertia: f64 => "Car flywheel".limits(0.0..=10.0).slider(0.0..=1.5).group("Road preset");
        /// A motorcycle engine's, in kg·m² for each 1,000 N·m. Raise it to slow the low gears.
        motorcycle_engine_inertia: f64 => "Bike flywheel".limits(0.0..=10.0).slider(0.0..=1.5).group("Road preset");
        /// The centre of gravity's height over the wheelbase, for a car. Raise it to help rear drive and hurt front drive.
        car_weight_transfer: f64 => "Car weight shift".unit(Unit::Share).limits(0.0..=0.9).group("Road preset");
        /// The same for a motorcycle and its rider. Raise it for more grip, until the front wheel lifts.
        motorcycle_weight_transfer: f64 => "Bike weight shift".unit(Unit::Share).limits(0.0..=0.9).group("Road preset");
        /// The share of the weight on the driven wheels of a front-drive car. Raise it for a harder launch.
        front_drive_load: f64 => "Front-drive load".unit(Unit::Share).limits(0.05..=1.0).group("Road preset");
        /// The share of the weight on driven rear wheels. Raise it for a harder launch.
        rear_drive_load: f64 => "Rear-drive load".unit(Unit::Share).limits(0.05..=1.0).group("Road preset");
        /// Time without drive. Raise it for a slower driver.
        manual_shift_s: f64 => "Manual shift".unit(Unit::Seconds).limits(0.01..=10.0).slider(0.03..=1.0).group("Road preset");
        /// Time without drive. Raise it for an older gearbox.
        automatic_shift_s: f64 => "Automatic shift".unit(Unit::Seconds).limits(0.01..=10.0).slider(0.03..=1.0).group("Road preset");
        /// Time without drive. Raise it for a slower gearbox.
        dual_clutch_shift_s: f64 => "Dual-clutch shift".unit(Unit::Seconds).limits(0.01..=10.0).slider(0.03..=1.0).group("Road preset");
        /// Time without drive for a motorcycle's sequential gearbox. Raise it for a slower rider.
        motorcycle_shift_s: f64 => "Bike shift".unit(Unit::Seconds).limits(0.01..=10.0).slider(0.03..=1.0).group("Road preset");
    }
}

impl SpecSheet {
    pub fn curve(&self) -> TorqueCurve {
        TorqueCurve::from_points(self.torque_curve.iter().map(|point| point.0), self.redline_rpm)
    }

    pub fn drivetrain(&self, rules: &RoadRules) -> Drivetrain {
        let (mass_kg, curve) = (self.mass_kg + rules.driver_kg, self.curve());
        let (inertia_per_knm, transfer) = match self.kind {
            SheetKind::Car => (rules.car_engine_inertia, rules.car_weight_transfer),
            SheetKind::Motorcycle => (rules.motorcycle_engine_inertia, rules.motorcycle_weight_transfer),
        };
        let (driven_load_share, weight_transfer) = match self.driven_wheels {
            DrivenWheels::Rear => (rules.rear_drive_load, transfer),
            DrivenWheels::Front => (rules.front_drive_load, -transfer),
            DrivenWheels::All => (1.0, 0.0),
        };
        let shift_time_s = match (self.gearbox, self.kind) {
            (GearboxKind::DualClutch, _) => rules.dual_clutch_shift_s,
            (_, SheetKind::Motorcycle) => rules.motorcycle_shift_s,
            (GearboxKind::Manual, _) => rules.manual_shift_s,
            (GearboxKind::Automatic, _) => rules.automatic_shift_s,
        };
        let mut drivetrain = Drivetrain {
            gearbox: Gearbox::new(self.gear_ratios.iter().copied(), self.redline_rpm, 0.0, shift_time_s),
            launch_rpm: (rules.launch_share * self.redline_rpm).min(curve.last_peak_rpm()),
            max_rpm: self.redline_rpm,
            rad_per_m: self.final_drive / self.tyre_radius_m,
            efficiency: rules.efficiency,
            mass_kg,
            wheel_inertia_kg: rules.wheel_inertia * mass_kg,
            engine_inertia_kg_m2: inertia_per_knm * curve.peak_nm() / 1000.0,
            rolling_resistance: rules.rolling_resistance,
            drag_n_per_mps2: HALF_AIR_KG_PER_M3 * self.drag_coefficient * self.frontal_area_m2,
            downforce_n_per_mps2: 0.0,
            thrust_per_load: Traction { friction: rules.friction, driven_load_share, weight_transfer }
                .thrust_per_load(),
            curve,
        };
        for gear in 1..drivetrain.gearbox.ratios().len() {
            drivetrain.gearbox.shift_up_rpm[gear - 1] = drivers_shift_rpm(&drivetrain, gear - 1);
        }
        drivetrain
    }
}

/// A driver changes up where the next gear pulls harder, or at the redline, and never into a gear that cannot
/// gain speed.
fn drivers_shift_rpm(drivetrain: &Drivetrain, gear: usize) -> f64 {
    let acceleration = |gear_used, rpm| drivetrain.acceleration_mps2(gear_used, drivetrain.speed_mps(gear, rpm));
    let holds = |rpm| acceleration(gear, rpm) >= acceleration(gear + 1, rpm);
    let lowest_rpm = drivetrain.curve.last_peak_rpm().max(0.6 * drivetrain.max_rpm);
    let rpm =
        if holds(drivetrain.max_rpm) { drivetrain.max_rpm } else { last_where(lowest_rpm, drivetrain.max_rpm, holds) };
    if acceleration(gear + 1, rpm) > 0.0 { rpm } else { f64::INFINITY }
}
