//! `horse.pacing`: how long one kind of player takes to reach each tier, over many seeded players.

use crate::Problem;
use crate::catalog::CatalogId;
use crate::document::Owner;
use crate::experiment::statistics::quantile;
use crate::experiment::{Context, Experiment, Finding, Listing, Outcome, PACING, Series};
use shakedown_sim::declare::{Count, ItemNames, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::horse::{Care, Horse, HorseState, LONGEST_PLAY_S, Play, Routine, Tier};
use shakedown_sim::random::Random;

/// No further player begins after this much play in all, which is a second or two of work.
const MOST_PLAY_S: f64 = 5e7;
const MOST_PLAYERS: usize = 1000;

shakedown_sim::declare! {
    pub struct Inputs {
        /// The kind of player.
        routine: String => "Player".entry_of("routines");
        /// The horse’s breed.
        breed: String => "Breed".entry_of("horses");
        /// Raise it for a smoother spread.
        players: Count => "Players".limits(1.0..=MOST_PLAYERS as f64).slider(10.0..=400.0).counts_trials().group("Chance");
        /// Picks the players.
        seed: Count => "Seed".limits(0.0..=1e9).slider(0.0..=100.0).group("Chance");
    }

    pub struct Metrics {
        /// The middle player’s time, of play and not of the calendar.
        familiar_s: Option<f64> => "Familiar after".unit(Unit::Seconds);
        /// The middle player’s time, of play and not of the calendar.
        trusted_s: Option<f64> => "Trusted after".unit(Unit::Seconds);
        /// The middle player’s time, of play and not of the calendar.
        bonded_s: Option<f64> => "Bonded after".unit(Unit::Seconds);
        /// One player in ten is Bonded by then.
        bonded_early_s: Option<f64> => "Bonded, quickest tenth".unit(Unit::Seconds);
        /// Nine players in ten are Bonded by then.
        bonded_late_s: Option<f64> => "Bonded, slowest tenth".unit(Unit::Seconds);
        /// To Bonded, for a player who never leaves the saddle but for care that pays better, the second it is ready.
        exploit_s: Option<f64> => "Fastest exploit".unit(Unit::Seconds);
        /// Of all the XP: from feeding, brushing, talking, the vet and riding.
        sources: Vec<f64> => "XP sources".unit(Unit::Share).items(ItemNames::Numbered("XP source"), 5..=5);
        /// For Familiar, Trusted and Bonded, the time of each player who gets there, quickest first.
        times_s: Vec<Vec<f64>> => "Times".unit(Unit::Seconds);
        /// Fewer than asked for only where they would take more than a second or two.
        players: Count => "Players";
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { routine: "casual".into(), breed: "quarter_horse".into(), players: Count(100), seed: Count(1) }
    }
}

pub const SOURCES: [&str; 5] = ["Feeding", "Brushing", "Talking", "The vet", "Riding"];

fn xp_by_source(play: &Play) -> [f64; 5] {
    let [feed, brush, talk, vet] = play.care_xp;
    [feed, brush, talk, vet, (play.end.xp() - feed - brush - talk - vet).max(0.0)]
}

pub struct Pacing;

impl Experiment for Pacing {
    type Inputs = Inputs;
    type Metrics = Metrics;
    /// Of the first player.
    type Trace = Series<HorseState>;

    fn listing() -> &'static Listing {
        &PACING
    }

    fn run(
        context: &mut Context,
        inputs: &Inputs,
        mut trace: Option<&mut Self::Trace>,
    ) -> Result<Outcome<Metrics>, Problem> {
        let (routine, horse): (&Routine, _) =
            (context.entry("routine", &inputs.routine)?, super::horse(context, &inputs.breed)?);
        let (mut plays, mut played_s) = (Vec::new(), 0.0);
        while plays.len() < inputs.players.0 as usize && played_s < MOST_PLAY_S {
            let random = Random::new(inputs.seed.0, plays.len() as u32);
            let play = match trace.take() {
                Some(trace) => {
                    trace.push(horse.fresh(0.0));
                    let play = routine.play(horse, random, Some(&mut |state| trace.offer(*state)));
                    trace.push(play.end);
                    play
                }
                None => routine.play(horse, random, None),
            };
            played_s += play.end.time_s;
            plays.push(play);
        }
        let times = |tier: &Tier| {
            let mut times_s: Vec<_> = plays.iter().filter_map(|play| play.reached_s[*tier as usize]).collect();
            times_s.sort_by(f64::total_cmp);
            times_s
        };
        let times_s: Vec<_> = Tier::ALL[1..].iter().map(times).collect();
        let by = |tier: usize, share| quantile(&times_s[tier], plays.len(), share);
        let all_xp = plays.iter().map(|play| play.end.xp()).sum::<f64>().max(f64::MIN_POSITIVE);
        let (exploit, exploited) = Routine::fastest_exploit(horse);
        let metrics = Metrics {
            familiar_s: by(0, 0.5),
            trusted_s: by(1, 0.5),
            bonded_s: by(2, 0.5),
            bonded_early_s: by(2, 0.1),
            bonded_late_s: by(2, 0.9),
            exploit_s: exploited.reached_s[Tier::Bonded as usize],
            sources: (0..SOURCES.len())
                .map(|source| plays.iter().map(|play| xp_by_source(play)[source]).sum::<f64>() / all_xp)
                .collect(),
            players: Count(plays.len() as u32),
            times_s,
        };
        let hash = plays.iter().fold(StateHash::default(), |hash, play| play.end.hash(hash));
        Ok(Outcome { metrics, findings: vec![exploit_finding(context, horse, &exploit, &exploited)], hash })
    }
}

fn exploit_finding(context: &Context, horse: Horse, exploit: &Routine, play: &Play) -> Finding {
    let Some(bonded_s) = play.reached_s[Tier::Bonded as usize] else {
        let longest = context.show(LONGEST_PLAY_S, Unit::Seconds);
        return Finding::warning(
            "never_bonds",
            "Nobody can bond",
            format!("Even perfect play is short of it after {longest}."),
        );
    };
    let (best, xp) = xp_by_source(play).into_iter().enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    let (gait, share) =
        (exploit.gait.key(), context.show(libm::round(100.0 * xp / play.end.xp()) / 100.0, Unit::Share));
    let title = format!("{} is the fastest exploit", SOURCES[best]);
    let detail = format!(
        "Ride at a {gait}, stop for care the second that it is ready, and the horse is Bonded in {}. {} gives {share} of that XP.",
        context.show(bonded_s, Unit::Seconds),
        SOURCES[best]
    );
    let (finding, rules) = (Finding::warning("fastest_exploit", title, detail), Owner::rules(CatalogId::HorseRules));
    match Care::ALL.get(best) {
        Some(&care) => {
            let cooldown_s = (2.0 * horse.rules.care.of(care).cooldown_s).max(30.0);
            finding.fixed_by(
                format!("Make its cooldown {}", context.show(cooldown_s, Unit::Seconds)),
                [rules.set(format!("care.{}.cooldown_s", care.key()).as_str(), cooldown_s)],
            )
        }
        None => finding.fixed_by(
            format!("Halve the {gait}’s XP"),
            [rules
                .set(format!("gaits.{gait}.xp_per_min").as_str(), 0.5 * horse.rules.gaits.of(exploit.gait).xp_per_min)],
        ),
    }
}
