//! What a figure should be, as a designer types it.

use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Button, menu, paragraph, text_input};
use egui::Ui;
use shakedown_lab::quantity::{Measure, parse};
use shakedown_lab::record::Leaf;
use shakedown_lab::tools::Bounds;

shakedown_sim::choices! {
    pub enum Mode {
        About = "about" => "about",
        Between = "between" => "between",
        AtLeast = "at_least" => "at least",
        AtMost = "at_most" => "at most",
        Held = "held" => "held",
    }
}

pub(super) struct BoundsInput {
    pub mode: Mode,
    texts: [String; 2],
    /// What a bare number is in: that which the figure was shown in.
    measure: Measure,
    /// The bounds that the texts were written from, which they may not have all the digits of.
    untouched: Option<Bounds>,
    /// It began while the figure was still being worked out, and nothing has been typed since.
    awaits_the_figure: bool,
}

impl BoundsInput {
    pub fn at(mode: Mode, value: Option<f64>, leaf: &Leaf, desk: &Desk) -> Self {
        let shown = value.map(|value| desk.show(value, leaf.unit())).unwrap_or_default();
        let untouched = value.map(if mode == Mode::Held { Bounds::holding } else { Bounds::near });
        Self {
            mode,
            texts: [shown, String::new()],
            measure: desk.units.measure(leaf.unit(), value.unwrap_or(1.0)),
            untouched,
            awaits_the_figure: value.is_none(),
        }
    }

    pub fn of(bounds: Bounds, leaf: &Leaf, desk: &Desk) -> Self {
        let mode = match bounds {
            Bounds { least: Some(_), most: Some(_) } => Mode::Between,
            Bounds { least: Some(_), .. } => Mode::AtLeast,
            _ => Mode::AtMost,
        };
        let mut input = Self { untouched: Some(bounds), ..Self::at(mode, bounds.least.or(bounds.most), leaf, desk) };
        input.texts[1] = bounds.least.and(bounds.most).map(|most| desk.show(most, leaf.unit())).unwrap_or_default();
        input
    }

    /// `now` is the figure's present value.
    pub fn show(&mut self, ui: &mut Ui, desk: &Desk, leaf: &Leaf, now: Option<f64>) {
        if self.awaits_the_figure && now.is_some() && matches!(self.mode, Mode::About | Mode::Held) {
            *self = Self::at(self.mode, now, leaf, desk);
        }
        let name = format!("{} is: {}", leaf.label, self.mode.label());
        let opener = ui.add(Button::new(self.mode.label()).named(&name).opening_a_menu().width(96.0));
        match menu(&opener, Mode::ALL.len(), |index| (Mode::ALL[index].label(), Mode::ALL[index] == self.mode))
            .map(|index| Mode::ALL[index])
        {
            Some(Mode::Held) => *self = Self::at(Mode::Held, now, leaf, desk),
            Some(mode) => (self.mode, self.untouched, self.texts[1]) = (mode, None, String::new()),
            None => {}
        }
        let say = |ui: &mut Ui, text: &str| drop(paragraph(ui, text, theme::body(), desk.palette.muted));
        if self.mode == Mode::Held {
            return say(ui, &format!("at {}, within 0.5%", self.texts[0]));
        }
        let mut changed =
            text_input(ui, &format!("{} value", leaf.label), &mut self.texts[0], self.measure.symbol, 100.0).changed();
        let second = match self.mode {
            Mode::About => Some(("±", "margin", "0.1%")),
            Mode::Between => Some(("and", "upper value", self.measure.symbol)),
            _ => None,
        };
        if let Some((word, noun, hint)) = second {
            say(ui, word);
            changed |= text_input(ui, &format!("{} {noun}", leaf.label), &mut self.texts[1], hint, 100.0).changed();
        }
        self.untouched.take_if(|_| changed);
        self.awaits_the_figure &= !changed;
    }

    pub fn bounds(&self, leaf: &Leaf) -> Result<Bounds, String> {
        if let Some(bounds) = self.untouched {
            return Ok(bounds);
        }
        let read =
            |text: &str| parse(text, leaf.unit(), self.measure).map_err(|cause| format!("{} {cause}", leaf.label));
        let (value, second) = (read(&self.texts[0])?, self.texts[1].trim());
        Ok(match self.mode {
            Mode::AtLeast => Bounds { least: Some(value), most: None },
            Mode::AtMost => Bounds { least: None, most: Some(value) },
            Mode::Between => {
                read(second).map(|other| Bounds { least: Some(value.min(other)), most: Some(value.max(other)) })?
            }
            _ if second.is_empty() => Bounds::near(value),
            _ => {
                let share = || {
                    parse(second, shakedown_sim::declare::Unit::Share, self.measure)
                        .ok()
                        .filter(|_| second.ends_with('%'))
                };
                Bounds::about(value, read(second).or_else(|cause| share().map(|share| share * value).ok_or(cause))?)
            }
        })
    }
}
