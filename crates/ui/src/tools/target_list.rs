//! The targets, in the right-hand panel. Those that are broken come first.

use super::{Reading, Request};
use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Button, heading, menu, note_card, paragraph};
use egui::Ui;
use shakedown_lab::exchange::Format;
use shakedown_lab::view::Bench;

const MOST_LISTED: usize = 60;
const ACTIONS: [&str; 3] = ["Show its run", "Change it", "Remove it"];

pub fn target_list(ui: &mut Ui, desk: &mut Desk) {
    let (mut readings, can_add) = (desk.readings.clone(), desk.view.bench != Bench::Catalogs);
    if readings.is_empty() && !can_add {
        return;
    }
    heading(ui, "Targets");
    readings.sort_by_key(|reading| reading.holds != Some(false));
    for (index, reading) in readings.iter().enumerate().take(MOST_LISTED) {
        ui.push_id(index, |ui| note_card(ui, |ui| card(ui, desk, reading)));
    }
    if readings.len() > MOST_LISTED {
        paragraph(ui, format!("…and {} more.", readings.len() - MOST_LISTED), theme::small(), desk.palette.muted);
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let help = "Pins a figure as a design intent. You can also click the figure.";
        if can_add && ui.add(Button::new("Add a target").height(25.0)).on_hover_text(help).clicked() {
            desk.issue(Command::Tool(Request::NewTarget(None)));
        }
        let help = "A file for the catalogs folder, where shakedown check runs it.";
        if !readings.is_empty() && ui.add(Button::new("Save targets").height(25.0)).on_hover_text(help).clicked() {
            desk.issue(Command::Export(Format::Targets));
        }
    });
}

fn card(ui: &mut Ui, desk: &mut Desk, Reading { target, value, refusal, holds, .. }: &Reading) {
    let (palette, title) = (desk.palette, target.describe(desk.units));
    let now =
        format!("now {}", value.map_or("without a value".to_owned(), |value| desk.show(value, target.leaf().unit())));
    let (mark, ink, state) = match holds {
        Some(true) => ("✓ ", palette.good, now),
        Some(false) => ("⚠ ", palette.error, format!("broken: {}", refusal.as_ref().unwrap_or(&now))),
        None => ("", palette.muted, "working…".to_owned()),
    };
    paragraph(ui, format!("{mark}{title}"), theme::body(), ink);
    ui.horizontal(|ui| {
        let opener = ui.add(Button::new("…").named(&format!("Target {title}")).snug().height(20.0));
        paragraph(
            ui,
            format!("{} · {state}", target.scenario.describe(&desk.document.tuned)),
            theme::small(),
            palette.muted,
        );
        let target = || Box::new(target.clone());
        match menu(&opener, ACTIONS.len(), |index| (ACTIONS[index], false)) {
            Some(0) => desk.issue(Command::Load(target().scenario)),
            Some(1) => desk.issue(Command::Tool(Request::EditTarget(target()))),
            Some(_) => desk.issue(Command::RemoveTarget(target())),
            None => {}
        }
    });
}
