use crate::declare::{Count, Unit};

crate::declare! {
    pub struct DuelRules {
        /// The range that a ship closing in holds. Raise it to keep such fights at arm’s length.
        close_m: f64 => "Close in to".unit(Unit::Metres).limits(10.0..=1e7).slider(500.0..=8e3).group("Doctrines");
        /// The range that a ship keeping its distance holds. Raise it to favour the railgun.
        stand_off_m: f64 => "Keep range at".unit(Unit::Metres).limits(10.0..=1e7).slider(8e3..=6e4).group("Doctrines");
        /// The range that salvos are fired from. Raise it for faster torpedoes that miss by more.
        salvo_m: f64 => "Salvo from".unit(Unit::Metres).limits(10.0..=1e7).slider(5e3..=4e4).group("Doctrines");
        /// Torpedoes from each bay in one salvo. Raise it to swamp point defence.
        salvo_size: Count => "Salvo size".limits(1.0..=100.0).slider(1.0..=24.0).group("Doctrines");
        /// Between the torpedoes of a salvo. Raise it to give point defence time.
        salvo_spacing_s: f64 => "Salvo spacing".unit(Unit::Seconds).limits(0.0..=60.0).slider(0.0..=3.0).group("Doctrines");
        /// The fastest that a pilot closes or opens the range. Raise it for bolder approaches.
        top_speed_mps: f64 => "Approach speed"
            .unit(Unit::MetresPerSecond).limits(1.0..=1e5).slider(50.0..=1500.0).group("Doctrines");
        /// The share of a boarder’s hits that land on the component that it aims for. Raise it to favour boarding.
        called_share: f64 => "Boarder’s aim".unit(Unit::Share).limits(0.0..=1.0).group("Doctrines");
        /// How many frames a peer may predict before it must wait. Raise it to play over slower lines.
        rollback_frames: Count => "Rollback window".limits(1.0..=60.0).slider(1.0..=20.0).spec().in_code().group("Netcode");
    }
}
