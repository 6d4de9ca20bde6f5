//! Two peers on a bad line. Each guesses that the other's controls have not changed, and rolls back when they have.

use super::Model;
use crate::TICKS_PER_SECOND;
use crate::hash::StateHash;
use crate::random::Random;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// One way.
    pub latency_s: f64,
    /// Each packet takes up to this much longer.
    pub jitter_s: f64,
    pub loss: f64,
    pub window_frames: usize,
}

pub struct Peer<M: Model> {
    /// As predicted, after `frame` frames.
    pub state: M::State,
    pub frame: usize,
    /// The hash of each frame that no longer rests on a guess.
    pub confirmed: Vec<StateHash>,
    side: usize,
    /// How many of the other's inputs have arrived.
    heard: usize,
    /// The state before each unconfirmed frame, with the other's input as it was guessed.
    saves: VecDeque<(M::State, M::Input)>,
    /// Packets on their way here: the tick of arrival, and how many inputs each holds.
    packets: Vec<(usize, usize)>,
}

/// What one tick was like for a peer.
pub struct Frame<State> {
    /// What it was showing before a rollback replaced it, with the frames that were run again.
    pub replaced: Option<(State, State, usize)>,
    pub waited: bool,
}

pub struct Session<'a, M: Model> {
    pub peers: [Peer<M>; 2],
    model: &'a M,
    /// Both players' controls for each frame. A peer reads the other's only once they have arrived.
    inputs: &'a [[M::Input; 2]],
    line: Line,
    tick: usize,
    random: Random,
}

impl<'a, M: Model> Session<'a, M> {
    /// The first frame's inputs are agreed beforehand.
    pub fn new(model: &'a M, start: &M::State, inputs: &'a [[M::Input; 2]], line: Line, random: Random) -> Self {
        let peers = [0, 1].map(|side| {
            let (confirmed, saves, packets) = Default::default();
            Peer { state: start.clone(), frame: 0, confirmed, side, heard: 0, saves, packets }
        });
        Self { peers, model, inputs, line, tick: 0, random }
    }

    /// A sixtieth of a second on the wall clock. There must be inputs for as many frames as there are ticks.
    pub fn tick(&mut self) -> [Frame<M::State>; 2] {
        let frames = self.peers.each_mut().map(|peer| {
            peer.listen(self.tick);
            let replaced = peer.correct(self.model, self.inputs);
            let waited = peer.frame >= peer.heard + self.line.window_frames;
            if !waited {
                peer.advance(self.model, self.inputs);
            }
            Frame { replaced, waited }
        });
        // A packet repeats every input so far, so a lost one costs only the wait for the next.
        for (from, to) in [(0, 1), (1, 0)] {
            let delay_s = self.line.latency_s + self.line.jitter_s * self.random.share();
            if !self.random.chance(self.line.loss) {
                let arrives = self.tick + libm::ceil(delay_s * TICKS_PER_SECOND - 1e-9).max(1.0) as usize;
                let sent = self.peers[from].frame;
                self.peers[to].packets.push((arrives, sent));
            }
        }
        self.tick += 1;
        frames
    }
}

impl<M: Model> Peer<M> {
    pub fn predicted_frames(&self) -> usize {
        self.frame.saturating_sub(self.heard)
    }

    fn listen(&mut self, tick: usize) {
        let arrived = self.packets.extract_if(.., |(arrives, _)| *arrives <= tick);
        self.heard = arrived.fold(self.heard, |heard, (_, inputs)| heard.max(inputs));
    }

    /// The other's input for a frame if it has arrived, and else the last one that has.
    fn guess(&self, inputs: &[[M::Input; 2]], frame: usize) -> M::Input {
        inputs[frame.min(self.heard.saturating_sub(1))][1 - self.side]
    }

    fn advance(&mut self, model: &M, inputs: &[[M::Input; 2]]) {
        let mut both = inputs[self.frame];
        both[1 - self.side] = self.guess(inputs, self.frame);
        self.saves.push_back((self.state.clone(), both[1 - self.side]));
        model.advance(&mut self.state, &both);
        self.frame += 1;
    }

    fn correct(&mut self, model: &M, inputs: &[[M::Input; 2]]) -> Option<(M::State, M::State, usize)> {
        let (oldest, present) = (self.frame - self.saves.len(), self.frame);
        let wrong = (oldest..).zip(&self.saves).position(|(frame, save)| save.1 != self.guess(inputs, frame));
        let replaced = wrong.and_then(|at| {
            let (restored, _) = self.saves.drain(at..).next()?;
            let shown = std::mem::replace(&mut self.state, restored);
            self.frame = oldest + at;
            while self.frame < present {
                self.advance(model, inputs);
            }
            Some((shown, self.state.clone(), present - oldest - at))
        });
        let settled = self.saves.drain(..self.heard.min(present) - oldest);
        self.confirmed.extend(settled.map(|(state, _)| model.hash(&state)));
        replaced
    }
}
