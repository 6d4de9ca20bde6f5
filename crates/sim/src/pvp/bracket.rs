//! Double elimination for 16 seeds. Teams are known by their seed, counted from zero.

pub const SEEDS: usize = 16;
/// Without a reset.
pub const MATCHES: usize = 30;
/// So that the strongest meet as late as they can.
const DRAW: [usize; SEEDS] = [0, 15, 7, 8, 3, 12, 4, 11, 1, 14, 6, 9, 2, 13, 5, 10];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Seed(usize),
    Winner(usize),
    Loser(usize),
}

/// Where a match's two teams come from. Matches 0 to 14 are the upper bracket, 15 to 28 the lower, then the final and
/// its reset. Those who drop down cross over, which puts off rematches.
pub fn sources(game: usize) -> [Source; 2] {
    use Source::{Loser, Seed, Winner};
    match game {
        0..8 => [Seed(DRAW[2 * game]), Seed(DRAW[2 * game + 1])],
        8..15 => [Winner(2 * game - 16), Winner(2 * game - 15)],
        15..19 => [Loser(2 * game - 30), Loser(2 * game - 29)],
        19..23 => [Loser(30 - game), Winner(game - 4)],
        23..25 => [Winner(2 * game - 27), Winner(2 * game - 26)],
        25..27 => [Loser(game - 13), Winner(game - 2)],
        27 => [Winner(25), Winner(26)],
        28 => [Loser(14), Winner(27)],
        29 => [Winner(14), Winner(28)],
        _ => [Loser(29), Winner(29)],
    }
}

/// A team is nothing for a bye.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Game {
    pub teams: [Option<usize>; 2],
    pub winner: Option<usize>,
    pub loser: Option<usize>,
}

/// `first_wins` is asked about each match between two teams, by its number.
pub fn play(teams: usize, has_reset: bool, mut first_wins: impl FnMut(usize, [usize; 2]) -> bool) -> Vec<Game> {
    let mut games: Vec<Game> = Vec::with_capacity(MATCHES + 1);
    for number in 0..=MATCHES {
        if number == MATCHES && !(has_reset && games[MATCHES - 1].winner == games[MATCHES - 1].teams[1]) {
            break;
        }
        let [first, second] = sources(number).map(|source| match source {
            Source::Seed(seed) => (seed < teams).then_some(seed),
            Source::Winner(game) => games[game].winner,
            Source::Loser(game) => games[game].loser,
        });
        let keeps_order = first.zip(second).map_or(second.is_none(), |pair| first_wins(number, pair.into()));
        let (winner, loser) = if keeps_order { (first, second) } else { (second, first) };
        games.push(Game { teams: [first, second], winner, loser });
    }
    games
}
