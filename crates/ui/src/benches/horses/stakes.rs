//! The saddlebag, and what a wound would cost.

use super::figure::Pose;
use super::pasture::{self, Moment};
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::command::Command;
use crate::desk::Desk;
use crate::runs::{Run, Runs};
use crate::theme::{self, CONTROL_RADIUS};
use crate::widgets::{Button, Card, Figure, Form, cells, describe, entry_picker, fitted, focus_ring, region};
use egui::accesskit::Role;
use egui::{Align, Align2, CursorIcon, Layout, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::horse::stakes::Stakes;
use shakedown_lab::experiment::{STAKES, STORY};
use shakedown_lab::json;
use shakedown_sim::declare::Unit;
use shakedown_sim::horse::{Belongings, Fate, Horse, Item, Refusal};

const MOST_SLOTS_DRAWN: u32 = 40;

#[derive(Default)]
pub struct StakesScreen {
    /// Why the last move was refused.
    refusal: Option<Refusal>,
}

impl Screen for StakesScreen {
    type Experiment = Stakes;

    fn figures(runs: &Runs<Stakes>, desk: &Desk) -> Vec<Figure> {
        let (metrics, figure) = (&runs.tuned.metrics, |key| Figure::of(runs, key, desk));
        let reach = super::selected_horse(desk)
            .map(|horse| desk.show(horse.rules.bag_reach_m, Unit::Metres))
            .unwrap_or_default();
        vec![
            figure("fate").note(["it rides on", "the vet revives it", "for good"][metrics.fate as usize]),
            figure("health").note("after the wound"),
            figure("bond_lost_xp").note(if metrics.fate == Fate::Dead { "with the horse" } else { "the bond is kept" }),
            figure("bag_in_reach").verdict(
                metrics.bag_in_reach,
                &format!("{} {reach}", if metrics.bag_in_reach { "within" } else { "beyond" }),
                desk,
            ),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Stakes>) {
        entry_picker(ui, desk, CatalogId::Horses, "Breed");
        Form::new(desk, Owner::Inputs(&STAKES)).show_open(ui, desk);
        Form::new(desk, Owner::Inputs(&STORY)).show(ui, desk, &["This horse"]);
        super::rules_form(desk).only("Saddlebag").show_open(ui, desk);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Stakes>, _: &mut Playback) {
        let (Some(horse), [scene, outcomes, bag]) = (super::selected_horse(desk), cells(ui, &[(0.44, 2), (0.56, 1)]))
        else {
            return;
        };
        let (run, mut state) = (&*runs.tuned, horse.fresh(0.0));
        (state.fate, state.player_m) = (run.metrics.fate, run.inputs.distance_m);
        let pose = if state.fate == Fate::Standing { Pose::Standing } else { Pose::Lying };
        let captions = [state.fate.label().to_owned(), format!("{} from you", desk.show(state.player_m, Unit::Metres))];
        pasture::draw(
            ui,
            desk.palette,
            scene,
            &Moment { breed: horse.breed, state: &state, pose, threat: None, clock_s: 0.0, captions },
        );
        outcome_grid(ui, desk, outcomes, run, horse);
        self.saddlebag(ui, desk, bag, run, horse);
    }
}

/// What a lethal wound does under each flag and difficulty. A click tries that case.
fn outcome_grid(ui: &Ui, desk: &mut Desk, rect: Rect, run: &Run<Stakes>, horse: Horse) {
    let (card, palette, painter) = (Card::titled(ui, rect, "A lethal wound"), desk.palette, ui.painter());
    let grid = Rect::from_min_max(card.body.min + vec2(68.0, 18.0), card.body.max - vec2(10.0, 10.0));
    let lethal = shakedown_lab::experiment::horse::stakes::Inputs { damage: horse.breed.health, ..run.inputs.clone() };
    for (has_flag, allows) in [(false, false), (false, true), (true, false), (true, true)] {
        let cell =
            Rect::from_min_size(grid.min + 0.5 * grid.size() * vec2(allows.into(), has_flag.into()), 0.5 * grid.size())
                .shrink(2.0);
        let (flag, difficulty) = (
            if has_flag { "Flag on" } else { "Flag off" },
            if allows { "Difficulty allows" } else { "Difficulty forbids" },
        );
        let (fate, _) = lethal.outcome(horse, has_flag, allows);
        let response = ui
            .interact(cell, ui.scope_id().with((has_flag, allows)), Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        painter.rect_filled(
            cell,
            CONTROL_RADIUS,
            palette.panel.lerp_to_gamma(
                if fate == Fate::Dead { palette.error } else { palette.edited },
                if response.hovered() { 0.36 } else { 0.24 },
            ),
        );
        painter.text(cell.center(), Align2::CENTER_CENTER, fate.label(), theme::strong(14.0), palette.text);
        if (has_flag, allows) == (run.inputs.story.start.permadeath, run.inputs.story.difficulty_allows_permadeath) {
            painter.rect_stroke(cell, CONTROL_RADIUS, Stroke::new(1.5, palette.text), StrokeKind::Inside);
        }
        if has_flag == allows {
            painter.text(
                pos2(rect.left() + 12.0, cell.center().y),
                Align2::LEFT_CENTER,
                flag,
                theme::small(),
                palette.muted,
            );
            let galley = fitted(ui, difficulty, theme::small(), palette.muted, cell.width());
            painter.galley(pos2(cell.center().x - 0.5 * galley.size().x, card.body.top()), galley, palette.muted);
        }
        describe(&response, Role::Button, &format!("{flag}, {}: {}", difficulty.to_lowercase(), fate.key()));
        focus_ring(ui, &response);
        if response.clicked() {
            let (story, damage) = (Owner::Inputs(&STORY), run.inputs.damage.max(lethal.damage));
            desk.edit([
                story.set("start.permadeath", has_flag),
                story.set("difficulty_allows_permadeath", allows),
                Owner::Inputs(&STAKES).set("damage", damage),
            ]);
        }
    }
}

impl StakesScreen {
    fn saddlebag(&mut self, ui: &mut Ui, desk: &mut Desk, rect: Rect, run: &Run<Stakes>, horse: Horse) {
        let (mut card, palette) = (Card::titled(ui, rect, "Saddlebag"), desk.palette);
        let (start, player_m, fate, rules) =
            (run.inputs.story.start, run.inputs.distance_m, run.metrics.fate, horse.rules);
        let (mut after, mut tried): (Belongings, _) = (start.belongings, None);
        let mut row = card.controls(ui);
        row.spacing_mut().item_spacing.x = 4.0;
        for (text, command) in [("Save horse", Command::SaveHorse(start)), ("Load horse", Command::LoadFile)] {
            if row.add(Button::new(text).height(24.0)).clicked() {
                desk.issue(command);
            }
        }
        if fate == Fate::Dead && row.add(Button::primary("Recover the bag").height(24.0)).clicked() {
            tried = Some(after.recover(rules, player_m, fate));
        }
        card.header.min.x = row.min_rect().right() + 8.0;

        let (body, kinds) =
            (card.body.shrink2(vec2(12.0, 0.0)).with_max_y(rect.bottom() - 8.0), Item::ALL.len() as f32);
        for (index, &item) in Item::ALL.iter().enumerate() {
            let line = Rect::from_min_size(
                body.min + vec2(0.0, body.height() * index as f32 / kinds),
                vec2(body.width(), body.height() / kinds),
            );
            let (held, room, carried) =
                (start.belongings.bag.of(item), rules.bag_holds.of(item), start.belongings.carried.of(item));
            let mut buttons = region(ui, item.key(), line, Layout::right_to_left(Align::Center));
            buttons.spacing_mut().item_spacing.x = 4.0;
            for text in ["Take", "Stow"] {
                if buttons.add(Button::new(text).named(&format!("{text} {}", item.key())).height(24.0)).clicked() {
                    tried = Some(if text == "Take" {
                        after.take(rules, item, player_m)
                    } else {
                        after.stow(rules, item, player_m, fate)
                    });
                }
            }
            let (words, painter) = (format!("{held} of {room} · {carried} on you"), ui.painter());
            let name = painter.text(line.left_center(), Align2::LEFT_CENTER, item.label(), theme::body(), palette.text);
            let count = painter.text(
                pos2(buttons.min_rect().left() - 10.0, line.center().y),
                Align2::RIGHT_CENTER,
                &words,
                theme::small(),
                palette.muted,
            );
            describe(
                &ui.interact(name.union(count), ui.scope_id().with(("kit", index)), Sense::hover()),
                Role::Label,
                &format!("{}: {words}", item.label()),
            );
            let (slots, left) = (room.max(held).min(MOST_SLOTS_DRAWN), line.left() + 80.0);
            let step = ((buttons.min_rect().left() - 140.0 - left) / slots.max(1) as f32).min(26.0);
            for slot in (0..slots).filter(|_| step >= 4.0) {
                let fill = match slot {
                    _ if u64::from(slot) * u64::from(room.max(held)) >= u64::from(held) * u64::from(slots) => {
                        palette.control
                    }
                    _ if run.metrics.bag_in_reach => palette.accent,
                    _ => palette.ghost,
                };
                painter.rect_filled(
                    Rect::from_min_size(pos2(left + step * slot as f32, line.center().y - 9.0), vec2(step - 3.0, 18.0)),
                    3,
                    fill,
                );
            }
        }
        if let Some(tried) = tried {
            self.refusal = tried.err();
            desk.edit([Owner::Inputs(&STORY).set("start.belongings", json::of(after))]);
        } else if !desk.commands.is_empty() {
            self.refusal = None;
        }
        if let Some(refusal) = self.refusal {
            card.status(ui, &format!("⚠ Refused: {}", refusal.label()), palette.edited);
        }
    }
}
