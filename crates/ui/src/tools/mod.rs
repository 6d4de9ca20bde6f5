//! The tuning tools, which stand on any bench in place of its stage.

mod bounds_input;
mod compare;
mod pickers;
mod ranking;
mod sensitivity;
mod solve;
mod sweep;
mod target_dialog;
mod target_list;
mod target_watch;

pub use target_list::target_list;
pub use target_watch::{Reading, TargetWatch};

use crate::command::Command;
use crate::desk::Desk;
use crate::theme::{self, CARD_RADIUS};
use crate::widgets::{Button, paragraph};
use egui::{Frame, Ui};
use ranking::Ranking;
use serde_json::Value;
use shakedown_lab::catalog::Catalogs;
use shakedown_lab::experiment::Listing;
use shakedown_lab::record::{FieldPath, Leaf};
use shakedown_lab::tools::{Scenario, Target, Tunable};
use std::collections::HashMap;
use target_dialog::TargetDialog;

/// On a screen this tall, Solve by itself would leave most of it empty.
const STAGE_UNDER_SOLVE_FROM: f32 = 900.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Solve,
    Sweep,
    Sensitivity,
    Compare,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Solve, Self::Sweep, Self::Sensitivity, Self::Compare];

    pub fn label(self) -> &'static str {
        ["Solve", "Sweep", "Sensitivity", "Compare"][self as usize]
    }

    /// Whether the bench's own stage is drawn under it.
    pub fn leaves_the_stage(self, ui: &Ui) -> bool {
        self == Self::Compare || (self == Self::Solve && ui.ctx().content_rect().height() >= STAGE_UNDER_SOLVE_FROM)
    }

    fn help(self) -> &'static str {
        [
            "Finds the smallest change that gives the figures you want.",
            "Draws a figure over a range of one tunable, or two.",
            "Ranks the tunables that move a figure.",
            "Pins runs, entries or drafts, and draws them beside this one.",
        ][self as usize]
    }
}

/// What a panel or a figure asks of the tools.
#[derive(Clone, Debug)]
pub enum Request {
    Open(Tool, Option<FieldPath>),
    Close,
    /// On the scenario on screen.
    NewTarget(Option<FieldPath>),
    EditTarget(Box<Target>),
}

#[derive(Default)]
pub struct Tools {
    pub open: Option<Tool>,
    kits: HashMap<&'static Listing, Kit>,
    asked: Option<Request>,
    dialog: Option<TargetDialog>,
}

/// The tools as they were left on one experiment.
#[derive(Default)]
struct Kit {
    subject: Option<Subject>,
    figure: Option<FieldPath>,
    ranking: Ranking,
    solve: solve::SolveTool,
    sweep: sweep::SweepTool,
    compare: compare::CompareTool,
}

/// The run on screen, as the tools see it.
struct Subject {
    catalogs: Catalogs,
    scenario: Scenario,
    tunables: Vec<Tunable>,
    /// For a menu, each with its entry's name.
    names: Vec<String>,
    figures: Vec<Leaf>,
}

impl Subject {
    fn of(desk: &Desk) -> Self {
        let (catalogs, scenario) = (desk.document.tuned.clone(), Scenario::on_screen(desk.document, desk.view));
        let tunables = Tunable::all(&catalogs, &scenario).unwrap_or_default();
        let names = tunables
            .iter()
            .map(|tunable| format!("{} · {}", tunable.leaf().label, tunable.owner_name(&catalogs)))
            .collect();
        Self { figures: scenario.experiment.figures(), catalogs, scenario, tunables, names }
    }

    /// The same number with its present value, on the entry that is selected now.
    fn index_of(&self, wanted: &Tunable) -> Option<usize> {
        let is_its_like =
            |other: &Tunable| other.path == wanted.path && other.owner.catalog() == wanted.owner.catalog();
        self.tunables.iter().position(|other| other.is(wanted)).or_else(|| self.tunables.iter().position(is_its_like))
    }
}

impl Tools {
    pub fn ask(&mut self, request: Request) {
        match &request {
            Request::Open(tool, _) => self.open = Some(*tool),
            Request::Close => self.open = None,
            Request::NewTarget(_) | Request::EditTarget(_) => {}
        }
        self.asked = Some(request);
    }

    /// Call once a frame. `metrics` are those on screen, and `leading` is the first figure shown.
    pub fn prepare(&mut self, ui: &Ui, desk: &mut Desk, metrics: &Value, leading: Option<&FieldPath>) {
        let kit = self.kits.entry(desk.view.experiment()).or_default();
        kit.figure = kit.figure.take().or(leading.cloned());
        match self.asked.take() {
            Some(Request::Open(tool, Some(figure))) => {
                if tool == Tool::Solve {
                    kit.solve.want(&figure);
                }
                kit.figure = Some(figure);
            }
            Some(Request::NewTarget(figure)) => {
                self.dialog = TargetDialog::new(desk, figure.or(kit.figure.clone()), metrics)
            }
            Some(Request::EditTarget(target)) => self.dialog = Some(TargetDialog::editing(desk, *target)),
            _ => {}
        }
        self.dialog.take_if(|dialog| dialog.show(ui, desk, metrics));
    }

    /// Returns whether the bench's own stage is still to be drawn.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, metrics: &Value) -> bool {
        let Some(tool) = self.open else { return true };
        let Kit { subject, figure, ranking, solve, sweep, compare } =
            self.kits.entry(desk.view.experiment()).or_default();
        subject.take_if(|old| {
            old.catalogs != desk.document.tuned || old.scenario != Scenario::on_screen(desk.document, desk.view)
        });
        let subject = &*subject.get_or_insert_with(|| Subject::of(desk));
        let chosen =
            subject.figures.iter().find(|leaf| Some(&leaf.path) == figure.as_ref()).or(subject.figures.first());
        let Some(mut leaf) = chosen.cloned() else { return true };
        match tool {
            Tool::Solve => solve.show(ui, desk, subject, &mut leaf, ranking, metrics),
            Tool::Sweep => sweep.show(ui, desk, subject, &mut leaf, ranking, metrics),
            Tool::Sensitivity => sensitivity::show(ui, desk, subject, &mut leaf, ranking),
            Tool::Compare => compare.show(ui, desk, subject),
        }
        *figure = Some(leaf.path);
        tool.leaves_the_stage(ui)
    }
}

/// The buttons that open the tools.
pub fn tool_switch(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for tool in Tool::ALL {
            let is_open = desk.tool == Some(tool);
            if ui.add(Button::latch(tool.label(), is_open).snug()).on_hover_text(tool.help()).clicked() {
                desk.issue(Command::Tool(if is_open { Request::Close } else { Request::Open(tool, None) }));
            }
        }
    });
}

/// A tool's card, under its title.
fn panel<R>(ui: &mut Ui, desk: &mut Desk, tool: Tool, contents: impl FnOnce(&mut Ui, &mut Desk) -> R) -> R {
    let frame = Frame::new().fill(desk.palette.panel).corner_radius(CARD_RADIUS).inner_margin(12);
    let shown = frame.show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
        ui.horizontal(|ui| {
            paragraph(ui, tool.label(), theme::strong(15.0), desk.palette.text);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                if ui.add(Button::new("Close").named(&format!("Close {}", tool.label())).height(24.0)).clicked() {
                    desk.issue(Command::Tool(Request::Close));
                }
                ui.add(
                    egui::Label::new(egui::RichText::new(tool.help()).font(theme::small()).color(desk.palette.muted))
                        .truncate(),
                );
            });
        });
        contents(ui, desk)
    });
    shown.inner
}
