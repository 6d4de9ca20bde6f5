//! `horse.maps`: what a horse of one tier does about one threat and one whistle.

use crate::Problem;
use crate::catalog::CatalogId;
use crate::document::Owner;
use crate::experiment::{Context, Experiment, Finding, Listing, MAPS, Outcome};
use shakedown_sim::declare::Unit;
use shakedown_sim::hash::StateHash;
use shakedown_sim::horse::{FULL_GAUGE, Reaction, Refusal, Tier, Unlock};

shakedown_sim::declare! {
    pub struct Inputs {
        /// The horse’s breed.
        breed: String => "Breed".entry_of("horses");
        /// How far its bond has come.
        tier: Tier => "Tier".group("Situation");
        /// How frightening the thing is.
        threat: f64 => "Threat".limits(0.0..=FULL_GAUGE).group("Situation");
        /// Whether shots come with it.
        gunfire: bool => "With gunfire".group("Situation");
        /// From the player to the horse, for the whistle.
        distance_m: f64 => "Distance".unit(Unit::Metres).limits(0.0..=1e6).slider(0.0..=500.0).group("Situation");
        /// Whether a threat is about when the player whistles.
        threatened: bool => "Whistle under threat".group("Situation");
    }

    pub struct Metrics {
        /// The threat, plus any gunfire, less what the bond absorbs.
        panic: f64 => "Panic";
        /// With a rider up.
        reaction: Reaction => "Reaction";
        /// At a trot that is scaled by its tier.
        arrival_s: Option<f64> => "Arrives in".unit(Unit::Seconds);
        /// The game’s tag for why it does not come.
        refusal: Option<Refusal> => "Refusal";
        /// The least threat at which it spooks, at this tier.
        spooks_from: Option<f64> => "Spooks from";
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self {
            breed: "quarter_horse".into(),
            tier: Tier::Familiar,
            threat: 50.0,
            gunfire: true,
            distance_m: 150.0,
            threatened: false,
        }
    }
}

pub struct Maps;

impl Experiment for Maps {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = ();

    fn listing() -> &'static Listing {
        &MAPS
    }

    fn run(context: &mut Context, inputs: &Inputs, _: Option<&mut ()>) -> Result<Outcome<Metrics>, Problem> {
        let (horse, tier) = (super::horse(context, &inputs.breed)?, inputs.tier);
        let (panic, recall) = (
            horse.panic(tier, inputs.threat, inputs.gunfire),
            horse.recall_s(tier, inputs.distance_m, inputs.threatened),
        );
        let spooks = |&threat: &f64| horse.reaction(tier, horse.panic(tier, threat, inputs.gunfire)) != Reaction::Calm;
        let metrics = Metrics {
            panic,
            reaction: horse.reaction(tier, panic),
            arrival_s: recall.ok(),
            refusal: recall.err(),
            spooks_from: (0..=FULL_GAUGE as u8).map(f64::from).find(spooks),
        };
        let (recall_at, calm_at) =
            (horse.rules.granted_at(Unlock::WhistleRecall), horse.rules.granted_at(Unlock::CalmUnderFire));
        let findings = (recall_at >= calm_at).then(|| {
            let detail = "Every horse that answers a whistle is already calm under fire, so the game’s refusal for it is never given.";
            let finding = Finding::warning("threat_never_blocks", "A threat can never block a recall", detail);
            match Tier::ALL.iter().rfind(|&&tier| tier < calm_at) {
                Some(below) => finding.fixed_by(format!("Grant recall at {}", below.label()), [Owner::rules(CatalogId::HorseRules).set("unlocks.whistle_recall", below.key())]),
                None => finding,
            }
        });
        let inert = (tier >= calm_at).then(|| {
            let title = format!("What a {} horse absorbs changes nothing", tier.label());
            Finding::note("absorbing_is_inert", title, "It is calm under fire, whatever its panic.")
        });
        let hash = StateHash::default()
            .number(panic)
            .whole(metrics.reaction as u64)
            .number(recall.unwrap_or_else(|refusal| -f64::from(refusal as u8)));
        Ok(Outcome { metrics, findings: findings.into_iter().chain(inert).collect(), hash })
    }
}
