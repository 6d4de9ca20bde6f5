//! A deck plan with each station and who takes it.

use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme::{self, CARD_RADIUS};
use crate::widgets::{Card, Figure, Form, Row, Table, cells, describe, entry_picker, fitted, region, rows_above};
use egui::accesskit::Role;
use egui::{Align2, Layout, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::CREW;
use shakedown_lab::experiment::campaign::crew::Crew;
use shakedown_sim::campaign::{Seat, StationRole};
use shakedown_sim::ship::Hull;

#[derive(Default)]
pub struct CrewScreen;

fn occupant(seat: Seat) -> String {
    if let Seat::Player(index) = seat { format!("Player {}", index + 1) } else { "AI-assisted".to_owned() }
}

impl Screen for CrewScreen {
    type Experiment = Crew;

    fn figures(runs: &Runs<Crew>, desk: &Desk) -> Vec<Figure> {
        let (metrics, hull) = (&runs.tuned.metrics, desk.selection(CatalogId::Ships).values::<Hull>());
        let range =
            hull.map(|hull| format!("it takes {} to {}", hull.least_crew.0, hull.most_crew.0)).unwrap_or_default();
        vec![
            Figure::of(runs, "crewed", desk).note(format!("of {} stations", metrics.stations.0)),
            Figure::of(runs, "ai_assisted", desk).note("stations"),
            Figure::of(runs, "relief", desk).note("with no station"),
            Figure::of(runs, "fits", desk).verdict(metrics.fits, &range, desk),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Crew>) {
        entry_picker(ui, desk, CatalogId::Ships, "Ship");
        Form::new(desk, Owner::Inputs(&CREW)).show_open(ui, desk);
        Form::new(desk, Owner::rules(CatalogId::CampaignRules)).only("Co-op").show_rows(ui, desk);
        Form::new(desk, desk.selected(CatalogId::Ships))
            .keeping(&["least_crew", "most_crew", "stations"])
            .show_open(ui, desk);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Crew>, _: &mut Playback) {
        let ([plan, table], seats, palette) = (
            cells(ui, &rows_above(ui, Table::height_of(runs.tuned.trace.len()) + 16.0, [1, 1])),
            &runs.tuned.trace,
            desk.palette,
        );
        deck_plan(ui, desk, plan, runs);
        ui.painter().rect_filled(table, CARD_RADIUS, palette.panel);
        let row = |index: usize| {
            let (entry, seat) = &seats[index];
            let role = entry.values::<StationRole>();
            let authority = if *seat == Seat::AiAssisted { "Assist" } else { "Primary" };
            let ink = if *seat == Seat::AiAssisted { palette.muted } else { palette.accent };
            let component = role.map_or("", |role| role.component.label()).to_owned();
            let cells = [
                (entry.name().to_owned(), palette.text),
                (occupant(*seat), ink),
                (component, palette.text),
                (authority.to_owned(), palette.muted),
            ];
            Row { cells: cells.into(), selected: false }
        };
        let headers = &["Station", "Taken by", "Runs", "Authority"];
        Table::new(headers, seats.len()).show(&mut region(ui, "stations", table.shrink(6.0), Layout::default()), row);
    }
}

/// From the nose, at the right, to the engine.
fn deck_plan(ui: &Ui, desk: &Desk, rect: Rect, runs: &Runs<Crew>) {
    let (card, palette, painter) =
        (Card::titled(ui, rect, desk.selection(CatalogId::Ships).name()), desk.palette, ui.painter());
    let hull = Rect::from_center_size(
        card.body.center() - vec2(0.0, 6.0),
        vec2(0.88 * card.body.width(), (card.body.height() - 24.0).min((0.34 * card.body.width()).max(220.0))),
    );
    let at = |along: f32, across: f32| {
        pos2(hull.left() + along * hull.width(), hull.center().y + 0.5 * across * hull.height())
    };
    let edge = Stroke::new(1.5, palette.control_hovered);
    painter.add(Shape::convex_polygon(
        vec![at(-0.03, -0.6), at(0.04, -0.3), at(0.04, 0.3), at(-0.03, 0.6)],
        palette.control,
        edge,
    ));
    let outline =
        [(0.03, -0.75), (0.08, -1.0), (0.8, -1.0), (1.0, -0.25), (1.0, 0.25), (0.8, 1.0), (0.08, 1.0), (0.03, 0.75)];
    painter.add(Shape::convex_polygon(outline.map(|(along, across)| at(along, across)).into(), palette.raised, edge));

    let first_relief = runs.tuned.metrics.crewed.0;
    let relief = (0..runs.tuned.metrics.relief.0).map(|index| ("Relief", Seat::Player(first_relief + index)));
    let places: Vec<_> = runs.tuned.trace.iter().map(|(entry, seat)| (entry.name(), *seat)).chain(relief).collect();
    let (columns, radius) = (places.len().div_ceil(2) as f32, (0.1 * hull.height()).min(32.0));
    for (index, &(name, seat)) in places.iter().enumerate() {
        let centre = at(0.86 - 0.8 * ((index / 2) as f32 + 0.5) / columns, if index % 2 == 0 { -0.56 } else { 0.36 });
        let (face, ink, mark) = match seat {
            Seat::Player(index) => (palette.accent, palette.on_accent, format!("P{}", index + 1)),
            Seat::AiAssisted => (palette.control_hovered, palette.text, "AI".to_owned()),
        };
        painter.circle_filled(centre, radius, face);
        painter.text(centre, Align2::CENTER_CENTER, mark, theme::strong(12.0), ink);
        let galley = fitted(ui, name, theme::small(), palette.text, 0.8 * hull.width() / columns);
        painter.galley(centre + vec2(-0.5 * galley.size().x, radius + 3.0), galley, palette.text);
    }
    let words: Vec<_> = places.iter().map(|&(name, seat)| format!("{name}: {}", occupant(seat))).collect();
    describe(
        &ui.interact(hull, ui.scope_id().with("deck plan"), Sense::hover()),
        Role::Image,
        &format!("Deck plan. {}.", words.join(". ")),
    );
}
