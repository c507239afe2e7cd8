//! What the solver has found, or what keeps it from looking, in words and bars.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Align2, Color32, RichText, Ui};
use meridian_core::design::Design;
use meridian_core::geometry::{Exposure, Height};
use meridian_core::rules::{Kind, WorkLimit};
use meridian_solver::{Cause, Findings, Loss, Model, SearchVerdict, SolverRoute};
use meridian_widgets::{MenuUi, theme};
use meridian_words::{InWords, decimal, tr, with_decimal_mark};
use strum::VariantArray;

use crate::review::AskSolver;
use crate::trial::{LimitTrials, TryDraft};
use crate::workspace::Layers;
use crate::{LandscapeDraft, Review};

const MOST_FAULTS_LISTED: usize = 6;

/// The one line that is always in sight.
pub struct Headline {
    pub words: String,
    pub colour: Color32,
}

pub fn headline(draft: &LandscapeDraft, review: &Review) -> Headline {
    if let Some(fault) = draft.design.faults().first() {
        return match fault.piece {
            Some(_) => Headline { words: tr!("editor-cannot-play", reason = fault.in_words()), colour: theme::DANGER },
            None => Headline { words: tr!("editor-unfinished-yet", reason = fault.in_words()), colour: theme::PAPER },
        };
    }
    let colour = match review.findings.verdict {
        SearchVerdict::Won(_) => theme::ENERGY,
        SearchVerdict::NoWin(_) => theme::DANGER,
        SearchVerdict::Searching | SearchVerdict::NotYet(_) => theme::PAPER,
    };
    Headline { words: review.headline(), colour }
}

pub fn show(ui: &mut Ui, draft: &mut LandscapeDraft, review: &Review, layers: &mut Layers, commands: &mut Commands) {
    let Headline { words, colour } = headline(draft, review);
    ui.label(RichText::new(words).color(colour));
    if draft.playable().is_none() {
        further_faults(ui, &mut draft.design);
        return;
    }
    ui.horizontal_wrapped(|ui| work_buttons(ui, review, commands));
    let findings = &review.findings;
    match &findings.verdict {
        SearchVerdict::NotYet(Some(best)) | SearchVerdict::NoWin(Some(best)) => {
            ui.prose(&describe_win_try(best, &draft.design))
        }
        SearchVerdict::Won(route) if has_hyperspace(route) => ui.prose(tr!("editor-lucky-hyperspace")),
        _ => {}
    }
    win_rates(ui, findings, review.is_working());
    if review.is_working() || findings.exposures.is_some() {
        squares(ui, findings);
    }
    ui.section(tr!("editor-show"));
    ui.checkbox(&mut layers.route, tr!("editor-show-route"));
    ui.checkbox(&mut layers.gazes, tr!("editor-show-gazes"));
    ui.checkbox(&mut layers.exposure, tr!("editor-show-exposure"));
}

/// The first button is always there, so that nothing below it jumps when the solver ends.
fn work_buttons(ui: &mut Ui, review: &Review, commands: &mut Commands) {
    let (name, request) = match (review.is_working(), review.past_limit) {
        (true, _) => (tr!("editor-stop-solver"), AskSolver::Stop),
        (false, Some(_)) => (tr!("editor-ask-solver-anyway"), AskSolver::Begin),
        (false, None) => (tr!("editor-ask-solver"), AskSolver::Begin),
    };
    if ui.add_enabled(!review.findings.is_complete(), egui::Button::new(name)).clicked() {
        commands.trigger(request);
    }
    if review.past_limit.is_some() && ui.button(tr!("editor-play-anyway")).clicked() {
        commands.trigger(LimitTrials(WorkLimit::Lifted));
        commands.trigger(TryDraft { from: None });
    }
}

fn has_hyperspace(route: &SolverRoute) -> bool {
    route.stops.iter().any(|&(_, _, is_by_hyperspace)| is_by_hyperspace)
}

fn win_rates(ui: &mut Ui, findings: &Findings, is_working: bool) {
    ui.section(tr!("editor-model-wins"));
    let mut fewest_games = Findings::GAMES;
    for (model, &(wins, games)) in Model::VARIANTS.iter().zip(&findings.rates) {
        win_rate_bar(ui, &model.in_words(), wins, games);
        fewest_games = fewest_games.min(games);
    }
    if is_working && fewest_games < Findings::GAMES {
        ui.small(tr!("editor-games-each-so-far", count = fewest_games));
    } else {
        ui.small(tr!("editor-games-each", count = fewest_games));
    }
}

fn win_rate_bar(ui: &mut Ui, name: &str, wins: u32, games: u32) {
    const NAME_WIDTH: f32 = 70.0;
    const VALUE_WIDTH: f32 = 42.0;
    let (row, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 18.0), egui::Sense::hover());
    let track = row.with_min_x(row.left() + NAME_WIDTH).with_max_x(row.right() - VALUE_WIDTH);
    let track = track.shrink2(egui::vec2(0.0, 4.0));
    let painter = ui.painter();
    painter.text(row.left_center(), Align2::LEFT_CENTER, name, theme::text(14.0), theme::DIM);
    painter.rect_filled(track, 2.0, theme::SLATE);
    if games == 0 {
        return;
    }
    let share = wins as f32 / games as f32;
    let percent = tr!("editor-win-rate", percent = decimal(share * 100.0, 0));
    painter.rect_filled(track.with_max_x(track.left() + track.width() * share), 2.0, theme::MIND);
    painter.text(row.right_center(), Align2::RIGHT_CENTER, percent, theme::text(14.0), theme::PAPER);
}

fn squares(ui: &mut Ui, findings: &Findings) {
    ui.section(tr!("editor-squares"));
    if let Some(exposures) = &findings.exposures {
        let flat = exposures.iter().flatten().count();
        let hidden = exposures.iter().filter(|&&seen| seen == Some(Exposure::NONE)).count();
        ui.prose(&tr!("editor-flat-squares", count = flat, percent = hidden * 100 / flat.max(1)));
    }
    match findings.unreachable.len() {
        0 => ui.prose(tr!("editor-all-reachable")),
        count => ui.prose(&tr!("editor-unreachable", count = count)),
    }
}

fn describe_win_try(best: &SolverRoute, design: &Design) -> String {
    let tower = design.pieces.iter().find(|piece| piece.kind == Kind::Tower);
    let tower_foot = tower.and_then(|tower| design.terrain.floor(tower.square)).unwrap_or_default();
    let top = height_in_words(tower_foot + Height::TOWER);
    let reached = tr!("editor-best-try", eye = height_in_words(best.highest_eye()), top = top);
    match best.loss {
        Some(loss) => format!("{reached} {}", describe_loss(loss)),
        None => reached,
    }
}

/// In squares, with as many places as it needs.
pub fn height_in_words(height: Height) -> String {
    with_decimal_mark(&height.squares().to_string())
}

fn describe_loss(loss: Loss) -> String {
    let square = loss.square.to_string();
    match loss.cause {
        Cause::DrainedOpening | Cause::DrainedClimb => tr!("editor-loss-drained", square = square),
        Cause::Meanie => tr!("editor-loss-meanie", square = square),
        Cause::Stranded => tr!("editor-loss-stranded", square = square),
        Cause::BadHyperspace => tr!("editor-loss-hyperspace", square = square),
        Cause::GaveUp => tr!("editor-loss-gave-up", square = square),
    }
}

/// The headline has given the first fault.
fn further_faults(ui: &mut Ui, design: &mut Design) {
    let faults = design.faults();
    for fault in faults.iter().skip(1).take(MOST_FAULTS_LISTED) {
        ui.prose(&tr!("editor-further-fault", reason = fault.in_words()));
    }
    if faults.iter().all(|fault| fault.piece.is_none()) {
        ui.prose(tr!("editor-first-steps"));
    } else if ui.button(tr!("editor-remove-faulty")).clicked() {
        design.pieces = design.landscape().pieces;
    }
}
