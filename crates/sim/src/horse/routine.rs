//! A kind of player, and one such player's way from Wild to Bonded.

use super::{Care, Gait, Horse, HorseState, RIDE_STEP_S, Tier};
use crate::declare::Unit;
use crate::random::Random;

/// A player who is not Bonded after this much play never gets there.
pub const LONGEST_PLAY_S: f64 = 100.0 * 3600.0;

crate::declare! {
    pub struct Routine {
        /// The share of play spent in the saddle. Raise it for a player who rides everywhere.
        riding: f64 => "Time riding".unit(Unit::Share).limits(0.0..=1.0).group("Routine");
        /// The gait that they ask for.
        gait: Gait => "Rides at".group("Routine");
        /// The mean time between thoughts of the horse. Lower it for a more attentive player.
        stop_every_s: f64 => "Stops every".unit(Unit::Seconds).limits(1.0..=36_000.0).slider(5.0..=3600.0).group("Routine");
        /// The chance that they feed it at a stop, if it is ready.
        feeds: f64 => "Feeds".unit(Unit::Share).limits(0.0..=1.0).group("Routine");
        /// The chance that they brush it at a stop, if it is ready.
        brushes: f64 => "Brushes".unit(Unit::Share).limits(0.0..=1.0).group("Routine");
        /// The chance that they talk to it at a stop, if it is ready.
        talks: f64 => "Talks".unit(Unit::Share).limits(0.0..=1.0).group("Routine");
        /// The chance that they call the vet at a stop, hurt or not.
        calls_vet: f64 => "Calls the vet".unit(Unit::Share).limits(0.0..=1.0).group("Routine");
        /// How far one player’s riding and stopping may differ from the next’s. Raise it for a wider spread.
        variety: f64 => "Variety".unit(Unit::Share).limits(0.0..=0.9).group("Routine");
    }
}

/// How one player's bonding went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    pub end: HorseState,
    /// For each tier.
    pub reached_s: [Option<f64>; 4],
    /// From each kind of care, in the order of [`Care`].
    pub care_xp: [f64; 4],
}

impl Routine {
    fn chance(&self, care: Care) -> f64 {
        [self.feeds, self.brushes, self.talks, self.calls_vet][care as usize]
    }

    /// `watch` is shown the horse after each ride, rest and stop.
    pub fn play(&self, horse: Horse, mut random: Random, mut watch: Option<&mut dyn FnMut(&HorseState)>) -> Play {
        let mut personal = |mean: f64| mean * (1.0 + self.variety * random.signed());
        let (riding, stop_every_s) = (personal(self.riding).min(1.0), personal(self.stop_every_s));
        let mut play = Play { end: horse.fresh(0.0), reached_s: [None; 4], care_xp: [0.0; 4] };
        let (mut next, mut owed_s) = (0, 0.0);
        // Gives whether there is still a tier to reach.
        let mut goes_on = |play: &mut Play| {
            while Tier::ALL.get(next).is_some_and(|&tier| play.end.xp() >= horse.rules.threshold_xp(tier)) {
                (play.reached_s[next], next) = (Some(play.end.time_s), next + 1);
            }
            next < Tier::ALL.len()
        };
        let mut show = |state: &HorseState| watch.iter_mut().for_each(|watch| watch(state));
        while goes_on(&mut play) && play.end.time_s < LONGEST_PLAY_S {
            for &care in Care::ALL {
                let before_xp = play.end.xp();
                if horse.cooldown_left_s(&play.end, care) == 0.0
                    && random.chance(self.chance(care))
                    && goes_on(&mut play)
                {
                    show(&play.end);
                    horse.care(&mut play.end, care).ok();
                    play.care_xp[care as usize] += play.end.xp() - before_xp;
                    show(&play.end);
                }
            }
            let between_s = (stop_every_s * (1.0 + self.variety * random.signed())).max(RIDE_STEP_S);
            owed_s += riding * between_s;
            while owed_s >= RIDE_STEP_S && goes_on(&mut play) {
                horse.ride(&mut play.end, self.gait, RIDE_STEP_S);
                owed_s -= RIDE_STEP_S;
            }
            show(&play.end);
            if riding < 1.0 && goes_on(&mut play) {
                horse.rest(&mut play.end, (1.0 - riding) * between_s);
            }
        }
        show(&play.end);
        play
    }

    /// The quickest of the players who never leave the saddle but for care, the second that it is ready.
    pub fn fastest_exploit(horse: Horse) -> (Self, Play) {
        let best_riding_per_s =
            Gait::ALL.iter().map(|&gait| horse.rules.gaits.of(gait).xp_per_min / 60.0).fold(0.0, f64::max);
        let care_per_s = [Care::Feed, Care::Brush, Care::Talk, Care::Vet].map(|care| {
            let rule = horse.rules.care.of(care);
            rule.xp / rule.duration_s
        });
        let try_with = |gait, worth_per_s: f64| {
            let [feeds, brushes, talks, calls_vet] =
                care_per_s.map(|per_s| f64::from(per_s > 0.0 && per_s >= worth_per_s));
            let routine =
                Self { riding: 1.0, gait, stop_every_s: RIDE_STEP_S, feeds, brushes, talks, calls_vet, variety: 0.0 };
            let play = routine.play(horse, Random::new(0, 0), None);
            (routine, play)
        };
        // Care that pays less than the best gait may still be worth it, as a Wild or a spent horse cannot keep that gait.
        let lesser = care_per_s.into_iter().filter(|&per_s| per_s > 0.0 && per_s < best_riding_per_s);
        let players = [best_riding_per_s]
            .into_iter()
            .chain(lesser)
            .flat_map(|worth| Gait::ALL.iter().map(move |&gait| (gait, worth)));
        players.skip(1).map(|(gait, worth)| try_with(gait, worth)).fold(
            try_with(Gait::Walk, best_riding_per_s),
            |best, next| {
                if next.1.end.time_s < best.1.end.time_s { next } else { best }
            },
        )
    }
}
