//! `vehicle.body_shop`: what each part and each piece of damage does to the figures, and what one more hit would.

use super::findings::not_modelled;
use super::{OneVehicle, braking, effective_tuning, fitted_parts, launch, skidpad};
use crate::Problem;
use crate::catalog::CatalogId;
use crate::document::Owner;
use crate::experiment::{BODY_SHOP, Context, Experiment, Finding, Listing, Outcome};
use serde_json::Value;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::handling::Chassis;
use shakedown_sim::vehicle::{Damage, Effective, Impact, KMH_PER_MPS, Part, PartKind, TyreSocket, Zone};
use shakedown_sim::{STANDARD_GRAVITY_MPS2, TICK_S};

shakedown_sim::choices! {
    pub enum GivenAs {
        Speed = "speed" => "Crash speed",
        Energy = "energy" => "Energy",
    }
}

shakedown_sim::declare! {
    pub struct Inputs {
        /// The vehicle, with the parts and the damage that it has.
        vehicle: String => "Vehicle".entry_of("vehicles");
        /// Where the next hit lands.
        zone: Zone => "Lands on".group("Next hit");
        /// Which of the two figures sets the size of the hit.
        given_as: GivenAs => "Given as".group("Next hit");
        /// Into a wall, which takes all the vehicle's energy. Raise it for a worse crash.
        crash_kmh: f64 => "Crash speed".unit(Unit::KilometresPerHour).limits(0.0..=2000.0).slider(0.0..=200.0).group("Next hit");
        /// The game measures hits against 120 kJ, and one above 260 kJ harms the engine wherever it lands.
        energy_j: f64 => "Energy".unit(Unit::Joules).limits(0.0..=1e13).slider(1e3..=2e7).group("Next hit");
    }

    #[derive(Copy, Default)]
    pub struct Figures {
        /// From rest at full throttle.
        zero_to_60mph_s: Option<f64> => "0–60 mph".unit(Unit::Seconds);
        /// The steady speed that the gearbox gets to.
        top_speed_kmh: f64 => "Top speed".unit(Unit::KilometresPerHour);
        /// On cold brakes, from 100 km/h or from its top speed as it left the factory, if that is lower.
        stopping_m: Option<f64> => "Stopping".unit(Unit::Metres);
        /// The most steady sideways acceleration that the tyres and the height allow, without downforce.
        lateral_g: f64 => "Cornering".unit(Unit::Gravities);
        /// From a sudden half stick to nine tenths of the turn.
        turn_in_s: Option<f64> => "Turn-in".unit(Unit::Seconds);
        /// The base, times the parts, times the engine's condition.
        peak_torque_nm: f64 => "Torque".unit(Unit::NewtonMetres);
    }

    pub struct Metrics {
        /// With the parts and the damage that the vehicle has.
        now: Figures => "";
        /// Once the next hit has landed too.
        after_hit: Figures => "After the hit:";
        /// Engine hits, and any hit above the threshold, wear it down to a knock-out.
        engine_condition: f64 => "Engine".unit(Unit::Share);
        /// Every hit adds to it, in proportion to its energy. It adds drag, and at the front it slows the steering.
        deformation: f64 => "Crumpled".unit(Unit::Share);
        /// The next hit's energy.
        hit_energy_j: f64 => "Energy".unit(Unit::Joules);
        /// The impulse that gives a standing vehicle that energy.
        hit_impulse_ns: f64 => "Impulse".unit(Unit::NewtonSeconds);
        /// The speed that the impulse gives the vehicle.
        hit_shove_kmh: f64 => "Shove".unit(Unit::KilometresPerHour);
        /// How far it then slides on its tyres.
        hit_slide_m: f64 => "Slide".unit(Unit::Metres);
        /// Of the effective tuning. A blueprint stores it, to prove that the car came back whole.
        checksum: String => "Handling checksum";
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self {
            vehicle: OneVehicle::default().vehicle,
            zone: Zone::Front,
            given_as: GivenAs::Speed,
            crash_kmh: 70.0,
            energy_j: 120e3,
        }
    }
}

impl Inputs {
    pub fn impact(&self, mass_kg: f64) -> Impact {
        match self.given_as {
            GivenAs::Speed => Impact::at_speed(self.zone, mass_kg, self.crash_kmh / KMH_PER_MPS),
            GivenAs::Energy => Impact { zone: self.zone, energy_j: self.energy_j },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Factory,
    Part(PartKind),
    Impacts,
    FlatTyre(TyreSocket),
}

/// The figures once a cause has been added to those before it.
pub type Effects = Vec<(Cause, Figures)>;

fn figures(effective: &Effective) -> Figures {
    let chassis = Chassis::new(effective);
    let launched = launch::measure(&chassis.drivetrain, 0.0, None).metrics;
    let stopped = braking::stop(&chassis, braking::start_mps(effective, 100.0), 0.0, TICK_S, |_| {});
    Figures {
        zero_to_60mph_s: launched.zero_to_60mph_s,
        top_speed_kmh: launched.top_speed_kmh,
        stopping_m: stopped.map(|state| state.distance_m),
        lateral_g: chassis.cornering_friction(),
        turn_in_s: skidpad::time_to_nine_tenths_s(&skidpad::turn_in(&chassis, TICK_S)),
        peak_torque_nm: effective.peak_torque_nm(),
    }
}

fn effects(whole: &Effective, parts: &[&Part]) -> Effects {
    let mut so_far = Effective::bare(whole.base, whole.rules);
    let mut effects = vec![(Cause::Factory, figures(&so_far))];
    for (index, part) in parts.iter().enumerate() {
        so_far = so_far.fitted_with(&parts[..=index]);
        effects.push((Cause::Part(part.kind), figures(&so_far)));
    }
    if whole.base.impacts.as_ref().is_some_and(|impacts| !impacts.is_empty()) {
        so_far.damage = whole.damage;
        effects.push((Cause::Impacts, figures(&so_far)));
    }
    for &socket in TyreSocket::ALL.iter().filter(|&&socket| whole.is_flat[socket as usize]) {
        so_far.is_flat[socket as usize] = true;
        effects.push((Cause::FlatTyre(socket), figures(&so_far)));
    }
    effects
}

pub struct BodyShop;

impl Experiment for BodyShop {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Effects;

    fn listing() -> &'static Listing {
        &BODY_SHOP
    }

    fn run(context: &mut Context, inputs: &Inputs, trace: Option<&mut Effects>) -> Result<Outcome<Metrics>, Problem> {
        let effective = effective_tuning(context, &inputs.vehicle)?;
        let (vehicle, parts) = (effective.base, fitted_parts(context, effective.base)?);
        let hit = inputs.impact(vehicle.mass_kg);
        let impacts: Vec<_> = vehicle.impacts.iter().flatten().copied().chain([hit]).collect();
        let after_hit = Effective { damage: Damage::after(&impacts, effective.rules), ..effective };
        let shove_mps = hit.impulse_ns(vehicle.mass_kg) / vehicle.mass_kg;
        let sliding_mps2 = Chassis::new(&effective).mean_friction() * STANDARD_GRAVITY_MPS2;
        let metrics = Metrics {
            now: figures(&effective),
            after_hit: figures(&after_hit),
            engine_condition: effective.damage.engine_condition,
            deformation: effective.damage.body_deformation(),
            hit_energy_j: hit.energy_j,
            hit_impulse_ns: hit.impulse_ns(vehicle.mass_kg),
            hit_shove_kmh: shove_mps * KMH_PER_MPS,
            hit_slide_m: 0.5 * shove_mps * shove_mps / sliding_mps2,
            checksum: effective.checksum().to_string(),
        };
        trace.into_iter().for_each(|trace| *trace = effects(&effective, &parts));

        let mut findings = Vec::from_iter(knocked_out(&effective, &inputs.vehicle));
        let unclamped = |index: usize| Part::product(&parts, index);
        if let Some(index) = (0..4).find(|&index| unclamped(index) != effective.scalars[index]) {
            let [asked, given] =
                [unclamped(index), effective.scalars[index]].map(|share| context.show(share, Unit::Share));
            let detail = format!(
                "The parts come to {asked} {}, and the game holds that to {given}.",
                ["torque", "grip", "steering", "ride height"][index]
            );
            findings.push(Finding::warning("scalar_clamped", "The parts are past the game’s band", detail));
        }
        if hit.zone != Zone::Engine && after_hit.damage.engine_condition < effective.damage.engine_condition {
            let threshold = context.show(effective.rules.engine_threshold_j, Unit::Joules);
            findings.push(Finding::note(
                "hit_reaches_engine",
                "The next hit reaches the engine",
                format!("Above {threshold}, a hit harms the engine wherever it lands."),
            ));
        }
        findings.extend(not_modelled(vehicle));
        Ok(Outcome { metrics, findings, hash: effective.checksum().whole(after_hit.checksum().bits()) })
    }
}

pub(super) fn knocked_out(effective: &Effective, id: &str) -> Option<Finding> {
    (effective.damage.engine_condition == 0.0).then(|| {
        Finding::warning(
            "knocked_out",
            "The engine is knocked out",
            "Its hits have worn it to nothing, so torque and top speed are zero.",
        )
        .fixed_by("Repair the hits", [Owner::entry(CatalogId::Vehicles, id).set("impacts", Value::Null)])
    })
}
