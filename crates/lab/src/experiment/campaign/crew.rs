//! `campaign.crew`: who sits where in a co-op session.

use crate::Problem;
use crate::catalog::Entry;
use crate::experiment::{CREW, Context, Experiment, Finding, Listing, Outcome};
use crate::quantity::counted;
use shakedown_sim::campaign::{CampaignRules, Seat, StationRole, seat_crew};
use shakedown_sim::declare::Count;
use shakedown_sim::hash::StateHash;
use shakedown_sim::ship::Hull;
use std::sync::Arc;

const MOST_STATIONS: usize = 24;

shakedown_sim::declare! {
    pub struct Inputs {
        /// The hull that is crewed.
        ship: String => "Ship".entry_of("ships");
        /// The first five take stations, and a sixth is relief.
        players: Count => "Players".limits(1.0..=12.0).slider(1.0..=6.0).group("Session");
    }

    pub struct Metrics {
        /// The game's five, and any more that this hull has.
        stations: Count => "Stations";
        /// Stations with a player in the seat.
        crewed: Count => "Crewed";
        /// Stations that no player takes.
        ai_assisted: Count => "AI-assisted";
        /// Players with no station of their own.
        relief: Count => "Relief";
        /// Whether the hull seats this many players, and they and the AI make up its least crew.
        fits: bool => "Fits the hull";
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { ship: "corvette".into(), players: Count(3) }
    }
}

pub struct Crew;

impl Experiment for Crew {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Vec<(Arc<Entry>, Seat)>;

    fn listing() -> &'static Listing {
        &CREW
    }

    fn run(
        context: &mut Context,
        inputs: &Inputs,
        trace: Option<&mut Self::Trace>,
    ) -> Result<Outcome<Metrics>, Problem> {
        let (hull, session_size): (&Hull, _) =
            (context.entry("ship", &inputs.ship)?, context.rules::<CampaignRules>()?.session_size());
        let players = inputs.players.0.min(session_size);
        let aboard = context
            .each::<StationRole>(MOST_STATIONS)?
            .into_iter()
            .filter(|(_, role)| role.co_op || hull.stations.contains(&role.station));
        let (entries, roles): (Vec<_>, Vec<_>) = aboard.unzip();
        let (seats, relief) = seat_crew(&roles, players);
        let (stations, crewed) = (seats.len() as u32, players - relief);
        let (is_over, is_short) = (players > hull.most_crew.0, stations + relief < hull.least_crew.0);
        let lacking: Vec<_> = roles
            .iter()
            .zip(&seats)
            .filter(|(role, seat)| **seat != Seat::AiAssisted && !hull.stations.contains(&role.station))
            .map(|(role, _)| role.station.label())
            .collect();

        let party = counted(players as usize, "player", "players");
        let findings = [
            (inputs.players.0 > players).then(|| {
                let title =
                    format!("{} cannot join", counted((inputs.players.0 - players) as usize, "player", "players"));
                Finding::warning("session_full", title, format!("A session seats {session_size}."))
            }),
            is_over.then(|| {
                Finding::warning(
                    "crew_too_large",
                    format!("{party} do not fit"),
                    format!("This hull seats {}, and the game’s session does not look at that.", hull.most_crew.0),
                )
            }),
            is_short.then(|| {
                Finding::warning(
                    "crew_too_small",
                    "Too few to fly it",
                    format!("It needs {}, and players and AI come to {}.", hull.least_crew.0, stations + relief),
                )
            }),
            (!is_short && players < hull.least_crew.0).then(|| {
                Finding::note(
                    "ai_makes_up_the_crew",
                    "AI makes up the crew",
                    format!("This hull needs {}, and has {party}.", hull.least_crew.0),
                )
            }),
            (!lacking.is_empty()).then(|| {
                Finding::note(
                    "no_such_seat",
                    "A player has no seat on this hull",
                    format!("The session fills {}, which the hull does not list.", lacking.join(", ")),
                )
            }),
        ];
        let hash = seats.iter().fold(StateHash::default().whole(relief.into()), |hash, seat| {
            hash.whole((*seat == Seat::AiAssisted).into())
        });
        trace
            .into_iter()
            .for_each(|trace| *trace = entries.iter().map(|&entry| entry.clone()).zip(seats.iter().copied()).collect());
        let [stations, crewed, ai_assisted, relief] = [stations, crewed, stations - crewed, relief].map(Count);
        Ok(Outcome {
            metrics: Metrics {
                stations,
                crewed,
                ai_assisted,
                relief,
                fits: inputs.players.0 == players && !is_over && !is_short,
            },
            findings: findings.into_iter().flatten().collect(),
            hash,
        })
    }
}
