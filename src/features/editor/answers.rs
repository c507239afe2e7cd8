//! What the solver has found, or what keeps it from looking, in words and bars.

use bevy_egui::egui::{self, Align2, RichText, Ui};
use meridian_core::design::Design;
use meridian_core::geometry::{Exposure, Height};
use meridian_core::rules::Kind;
use meridian_solver::{Cause, Findings, Model, Route, Verdict};
use meridian_widgets::{MenuUi, theme};
use strum::VariantArray;

use super::{LandscapeDraft, Review};

const MOST_FAULTS_LISTED: usize = 6;

/// What is drawn on the land.
pub struct Layers {
    pub route: bool,
    pub gazes: bool,
    pub exposure: bool,
}

impl Default for Layers {
    fn default() -> Self {
        Self { route: true, gazes: true, exposure: false }
    }
}

/// The one line that is always in sight, and its colour.
pub fn headline(draft: &LandscapeDraft, review: &Review) -> (String, egui::Color32) {
    match (draft.design.faults().first(), &review.findings.verdict) {
        (Some(fault), _) if fault.piece.is_some() => (format!("It cannot be played: {fault}."), theme::DANGER),
        (Some(fault), _) => (format!("Unfinished: {fault} yet."), theme::PAPER),
        (None, Verdict::Won(_)) => (review.headline(), theme::ENERGY),
        (None, Verdict::NoWin(_)) => (review.headline(), theme::DANGER),
        (None, _) => (review.headline(), theme::PAPER),
    }
}

pub fn show(ui: &mut Ui, draft: &mut LandscapeDraft, review: &Review, layers: &mut Layers) {
    let (words, colour) = headline(draft, review);
    ui.label(RichText::new(words).color(colour));
    if draft.playable().is_none() {
        return faults(ui, &mut draft.design);
    }
    let findings = &review.findings;
    match &findings.verdict {
        Verdict::NotYet(Some(best)) | Verdict::NoWin(Some(best)) => ui.prose(&best_attempt(best, &draft.design)),
        Verdict::Won(route) if route.stops.iter().any(|stop| stop.2) => ui.prose("It needed a lucky hyperspace."),
        _ => {}
    }
    ui.section("Model players' wins");
    for (model, &(wins, games)) in Model::VARIANTS.iter().zip(&findings.rates) {
        bar(ui, &model.to_string(), wins, games);
    }
    let games = findings.rates[Model::VARIANTS.len() - 1].1;
    ui.small(format!("of {games} games each{}", if games < Findings::GAMES { ", and counting" } else { "" }));
    ui.section("Squares");
    if let Some(exposures) = &findings.exposures {
        let (flat, hidden) =
            (exposures.iter().flatten().count(), exposures.iter().filter(|&&seen| seen == Some(Exposure::NONE)));
        ui.prose(&format!(
            "[{flat}] are flat, and no scanner sees [{}%] of those.",
            hidden.count() * 100 / flat.max(1)
        ));
    }
    ui.prose(&match findings.unreachable.len() {
        0 => "None is too high to reach.".into(),
        count => format!("[{count}] can never be reached, and are crossed out."),
    });
    ui.section("Show");
    ui.checkbox(&mut layers.route, "The solver's route");
    ui.checkbox(&mut layers.gazes, "Where the scanners look first");
    ui.checkbox(&mut layers.exposure, "Exposure: bright is in full view");
}

fn best_attempt(best: &Route, design: &Design) -> String {
    let tower = design.pieces.iter().find(|piece| piece.kind == Kind::Tower);
    let top = tower.and_then(|tower| design.terrain.floor(tower.square)).unwrap_or_default() + Height::TOWER;
    let end = best.loss.map_or(String::new(), |loss| {
        let what = match loss.cause {
            Cause::DrainedOpening | Cause::DrainedClimb => "was drained",
            Cause::Meanie => "was thrown by a meanie",
            Cause::Stranded => "ran out of energy",
            Cause::BadHyperspace => "found nothing better than a hyperspace",
            Cause::GaveUp => "found no way further up",
        };
        format!(" It {what} at {}.", loss.square)
    });
    format!(
        "Its best try got an eye to [{}], and the tower's top is at [{}].{end}",
        best.highest_eye().squares(),
        top.squares()
    )
}

fn faults(ui: &mut Ui, design: &mut Design) {
    let faults = design.faults();
    for fault in faults.iter().skip(1).take(MOST_FAULTS_LISTED) {
        ui.prose(&format!("And {fault}."));
    }
    if faults.iter().all(|fault| fault.piece.is_none()) {
        ui.prose("Shape some land. Then, under [Things], place them yourself or press [Place for me].");
    } else if ui.button("Remove what cannot stand").clicked() {
        design.pieces = design.landscape().pieces;
    }
}

fn bar(ui: &mut Ui, name: &str, wins: u32, games: u32) {
    let (row, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 18.0), egui::Sense::hover());
    let (track, painter) =
        (row.with_min_x(row.left() + 70.0).with_max_x(row.right() - 42.0).shrink2(egui::vec2(0.0, 4.0)), ui.painter());
    painter.text(row.left_center(), Align2::LEFT_CENTER, name, theme::text(14.0), theme::DIM);
    painter.rect_filled(track, 2.0, theme::SLATE);
    if games > 0 {
        let share = wins as f32 / games as f32;
        painter.rect_filled(track.with_max_x(track.left() + track.width() * share), 2.0, theme::MIND);
        painter.text(
            row.right_center(),
            Align2::RIGHT_CENTER,
            format!("{:.0}%", share * 100.0),
            theme::text(14.0),
            theme::PAPER,
        );
    }
}
