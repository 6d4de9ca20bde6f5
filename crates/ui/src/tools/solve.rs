//! Solve for: the figures wanted, the tunables that may move, and a preview of the smallest change.

use super::bounds_input::{BoundsInput, Mode};
use super::pickers::{figure_picker, tunable_picker};
use super::ranking::Ranking;
use super::{Subject, Tool, panel};
use crate::desk::Desk;
use crate::pooled::Pooled;
use crate::theme;
use crate::widgets::{Button, error_line, heading, menu, paragraph};
use egui::Ui;
use serde_json::Value;
use shakedown_lab::batch::{Batch, Task};
use shakedown_lab::document::Owner;
use shakedown_lab::record::{FieldPath, Leaf};
use shakedown_lab::tools::{Solution, Solve, Study, Tunable};

const MOST_SUGGESTED: usize = 8;

#[derive(Default)]
pub(super) struct SolveTool {
    goals: Vec<(Leaf, BoundsInput)>,
    wanted: Option<FieldPath>,
    movers: Vec<Tunable>,
    ignores_targets: bool,
    /// Kept while the tool is on the same figure, so that the chips stay where they are.
    suggested: Option<(FieldPath, Vec<Tunable>)>,
    attempts: Pooled<Solution>,
    /// The draft and the entries that held figures and suggestions were taken from.
    taken_from: (String, Vec<Owner>),
}

impl SolveTool {
    pub fn want(&mut self, figure: &FieldPath) {
        self.wanted = Some(figure.clone());
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        subject: &Subject,
        figure: &mut Leaf,
        ranking: &mut Ranking,
        metrics: &Value,
    ) {
        self.follow(desk, subject, metrics);
        let is_asked = self.wanted.take().is_some_and(|path| self.goals.iter().all(|(leaf, _)| leaf.path != path));
        if is_asked || (self.goals.is_empty() && desk.readings.is_empty()) {
            self.goals.insert(
                0,
                (figure.clone(), BoundsInput::at(Mode::About, figure.path.get(metrics).as_f64(), figure, desk)),
            );
        }
        panel(ui, desk, Tool::Solve, |ui, desk| {
            self.goal_rows(ui, desk, subject, metrics);
            if let Some((leaf, _)) = self.goals.first() {
                figure.clone_from(leaf);
            }
            self.mover_chips(ui, desk, subject, figure, ranking);
            heading(ui, "Result");
            match self.problem(desk, subject) {
                Ok((solve, leaves, names)) => self.result(ui, desk, subject, &solve, &leaves, &names),
                Err(cause) => error_line(ui, &cause),
            }
        });
    }

    /// A figure that was held on one entry is held at its own value on the next.
    fn follow(&mut self, desk: &Desk, subject: &Subject, metrics: &Value) {
        let mut owners = Vec::from_iter(subject.tunables.iter().map(|tunable| tunable.owner.clone()));
        owners.dedup();
        let source = (desk.workspace.draft_key().to_owned(), owners);
        if self.taken_from != source && !metrics.is_null() {
            (self.taken_from, self.suggested) = (source, None);
            for (leaf, input) in self.goals.iter_mut().filter(|(_, input)| input.mode == Mode::Held) {
                *input = BoundsInput::at(Mode::Held, leaf.path.get(metrics).as_f64(), leaf, desk);
            }
        }
    }

    fn goal_rows(&mut self, ui: &mut Ui, desk: &Desk, subject: &Subject, metrics: &Value) {
        heading(ui, "Figures");
        let unused: Vec<_> = subject
            .figures
            .iter()
            .filter(|leaf| self.goals.iter().all(|goal| goal.0.path != leaf.path))
            .cloned()
            .collect();
        let fresh =
            |leaf: &Leaf, mode| (leaf.clone(), BoundsInput::at(mode, leaf.path.get(metrics).as_f64(), leaf, desk));
        let can_remove = self.goals.len() > 1 || !desk.readings.is_empty();
        self.goals.retain_mut(|goal| {
            let row = ui.push_id(goal.0.path.clone(), |ui| {
                ui.horizontal_wrapped(|ui| {
                    if let Some(leaf) = figure_picker(ui, &unused, &goal.0) {
                        *goal = fresh(leaf, Mode::About);
                    }
                    goal.1.show(ui, desk, &goal.0, goal.0.path.get(metrics).as_f64());
                    !(can_remove
                        && ui.add(Button::new("Remove").named(&format!("Remove {}", goal.0.label)).quiet()).clicked())
                })
            });
            row.inner.inner
        });
        ui.horizontal_wrapped(|ui| {
            for (text, mode) in [("Want a figure", Mode::About), ("Hold a figure", Mode::Held)] {
                let opener = ui.add_enabled(!unused.is_empty(), Button::new(text).opening_a_menu().height(25.0));
                self.goals.extend(
                    menu(&opener, unused.len(), |index| (&unused[index].label, false))
                        .map(|index| fresh(&unused[index], mode)),
                );
            }
            if !desk.readings.is_empty() {
                let help = "Every target that these tunables can affect must hold as well.";
                self.ignores_targets ^= ui
                    .add(Button::toggle("Meet my targets", !self.ignores_targets).height(25.0))
                    .on_hover_text(help)
                    .clicked();
            }
        });
    }

    fn mover_chips(&mut self, ui: &mut Ui, desk: &mut Desk, subject: &Subject, figure: &Leaf, ranking: &mut Ranking) {
        heading(ui, "May move");
        if self.suggested.as_ref().is_none_or(|(path, _)| *path != figure.path) {
            let strongest = |movers: Vec<usize>| {
                movers.into_iter().take(MOST_SUGGESTED).map(|index| subject.tunables[index].clone()).collect()
            };
            self.suggested =
                ranking.suggestions(desk, subject, figure).map(|movers| (figure.path.clone(), strongest(movers)));
        }
        let mut chosen: Vec<_> = self.movers.iter().filter_map(|mover| subject.index_of(mover)).collect();
        let mut offered: Vec<_> =
            self.suggested.iter().flat_map(|(_, all)| all).filter_map(|tunable| subject.index_of(tunable)).collect();
        offered.extend(chosen.iter().filter(|index| !offered.contains(index)).collect::<Vec<_>>());
        ui.horizontal_wrapped(|ui| {
            let chip = |&index: &usize| {
                let (name, label) = (&subject.names[index], subject.tunables[index].leaf().label);
                let shares_label = offered
                    .iter()
                    .filter(|&&other| subject.tunables[other].path == subject.tunables[index].path)
                    .count()
                    > 1;
                let text = if shares_label { name } else { &label };
                ui.add(Button::toggle(text, chosen.contains(&index)).named(&format!("Move {text}")).height(25.0))
                    .on_hover_text(name)
                    .clicked()
            };
            let clicked = offered.iter().copied().filter(chip).last();
            match tunable_picker(ui, subject, Button::new("Another tunable").height(25.0), None).or(clicked) {
                Some(index) if clicked.is_some() && chosen.contains(&index) => chosen.retain(|&other| other != index),
                Some(index) if !chosen.contains(&index) => chosen.push(index),
                _ => {}
            }
            if self.suggested.is_none() {
                ranking.0.show_progress_inline(ui, "Suggestions");
            }
        });
        self.movers = chosen.into_iter().map(|index| subject.tunables[index].clone()).collect();
    }

    /// With each goal's figure and name.
    fn problem(&self, desk: &Desk, subject: &Subject) -> Result<(Solve, Vec<Leaf>, Vec<String>), String> {
        let (mut study, mut goals) = (Study::new(subject.scenario.clone(), self.movers.clone()), Vec::new());
        let (mut leaves, mut names) = (Vec::new(), Vec::new());
        for (leaf, input) in &self.goals {
            study = study.of(leaf.path.clone());
            goals.push(input.bounds(leaf)?);
            leaves.push(leaf.clone());
            names.push(leaf.label.clone());
        }
        let is_overruled = |target: &shakedown_lab::tools::Target| {
            self.goals.iter().any(|(leaf, _)| target.is_on(&subject.scenario, &leaf.path))
        };
        for target in subject.catalogs.targets.iter().filter(|target| !self.ignores_targets && !is_overruled(target)) {
            if desk.readings.iter().any(|reading| reading.target == *target && reading.feels(&self.movers)) {
                study = study.of_other(&target.scenario, target.figure.clone());
                goals.push(target.bounds);
                let leaf = target.leaf();
                names.push(format!("{} ({})", leaf.label, target.scenario.describe(&subject.catalogs)));
                leaves.push(leaf);
            }
        }
        Ok((Solve { study, goals }, leaves, names))
    }

    fn result(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        subject: &Subject,
        solve: &Solve,
        leaves: &[Leaf],
        names: &[String],
    ) {
        let palette = desk.palette;
        if solve.study.tunables.is_empty() || solve.goals.is_empty() {
            self.attempts = Pooled::default();
            let text =
                "Say what a figure should be, and tick the tunables that may move. The strongest are offered first.";
            return drop(paragraph(ui, text, theme::body(), palette.muted));
        }
        self.attempts.update(desk, Batch::of(&subject.catalogs, Task::Solve(solve.clone())));
        let attempts = Vec::from_iter((0..Solve::ATTEMPTS).filter_map(|index| self.attempts.fresh(index)));
        let has_finished = attempts.len() == Solve::ATTEMPTS;
        let Some(best) = Solve::best(attempts).cloned() else {
            return drop(ui.horizontal_wrapped(|ui| self.attempts.show_progress_inline(ui, "Solving")));
        };
        let edits = solve.edits(&best);
        let line = |ui: &mut Ui, name: &str, change: String, ink| {
            drop(paragraph(ui, format!("{name}: {change}"), theme::body(), ink))
        };
        let (verdict, ink) = match (best.is_met, edits.is_empty()) {
            (true, true) => ("✓ The figures are as you want them.", palette.good),
            (true, false) => ("✓ This is the smallest change found that gets there.", palette.good),
            (false, _) if !has_finished => ("The search has not finished. This is the closest so far.", palette.muted),
            (false, _) => ("⚠ It cannot get there. This is the closest that it came.", palette.edited),
        };
        paragraph(ui, verdict, theme::strong(13.5), ink);
        solve
            .obstacles(&best, names)
            .into_iter()
            .for_each(|text| drop(paragraph(ui, text, theme::body(), palette.edited)));
        for (tunable, &value) in
            solve.study.tunables.iter().zip(&best.values).filter(|(tunable, value)| tunable.value != **value)
        {
            let leaf = tunable.leaf();
            let code = if leaf.needs_code().is_some() { " · needs game code" } else { "" };
            let [old, new] = [tunable.value, value].map(|value| desk.show_exactly(&leaf, &value.into()));
            line(ui, &leaf.label, format!("{old} → {new}{code}"), palette.text);
        }
        for (((leaf, name), bounds), figures) in leaves.iter().zip(names).zip(&solve.goals).zip(&best.figures) {
            let [old, new] = figures.map(|value| desk.show_figure(leaf, &value.into()));
            let wanted = bounds.describe(leaf.unit(), desk.units);
            line(
                ui,
                name,
                format!("{old} → {new}, for {wanted}"),
                if bounds.hold(figures[1]) { palette.muted } else { palette.edited },
            );
        }
        ui.horizontal_wrapped(|ui| {
            let button = if best.is_met { Button::primary("Apply") } else { Button::new("Apply the closest") };
            if ui.add_enabled(!edits.is_empty(), button).on_hover_text("One undo takes it all back.").clicked() {
                desk.edit(edits);
            }
            self.attempts.show_progress_inline(ui, "Solving");
        });
    }
}
