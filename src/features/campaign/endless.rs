//! Endless: a hundred levels made from the player's curves, each on a seed that is proved winnable.

use std::task::Poll;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use meridian_app::{AddInTurn, FrameSystems, Menu, Navigate, ReturnStack, StayAwake};
use meridian_challenge::MedalTargets;
use meridian_core::difficulty::Level;
use meridian_core::generate::{LandscapeId, LevelCurves};
use meridian_core::rules::Origin;
use meridian_core::session::Session;
use meridian_game::{Active, Award, EndlessCurves, GameWon, SeedWanted, StartGame};
use meridian_platform::SolverTask;
use meridian_solver::FairSeed;
use meridian_storage::{Progress, Saves, Settings, Win};
use meridian_widgets::{AddMenus, CurvesChoice, MenuUi, Page, Slot, describe_win, sheet, theme};
use meridian_words::tr;

use crate::progress::level_of;
use crate::{CampaignProgress, ENDING};

/// Shown while the search proves a level winnable.
pub const PREPARING: Menu = Menu::anywhere("preparing").passing();

pub fn plugin(app: &mut App) {
    app.add_observer(play_level).add_observer(open_next_level);
    app.add_in_turn(Update, FrameSystems::Features, prepare);
    app.add_menu(PREPARING, draw_preparation)
        .add_menu_part(Menu::MAIN, Slot::First, title_line)
        .add_menu_part(Menu::ALL_GAMES, Slot::First, latest_level_line)
        .add_menu_part(Menu::LEVELS, Slot::Second, open_levels)
        .add_menu_part(Menu::RESULT, Slot::Report, explain_skip)
        .add_menu_part(Menu::RESULT, Slot::First, next_level_line);
}

/// Asks to play a level of the player's curves.
#[derive(Event)]
pub struct PlayLevel(pub Level);

/// The search for a seed on which a level of edited curves can be won.
#[derive(Component)]
struct Preparation {
    level: Level,
    curves: LevelCurves,
    search: SolverTask<u64>,
    /// No seed could be proved, and the player must choose.
    has_failed: bool,
}

fn start(level: Level, seed: u64, curves: &LevelCurves) -> StartGame {
    StartGame::play(LandscapeId::new(Origin::Level { level, seed }, curves.clone()))
}

fn play_level(request: On<PlayLevel>, mut commands: Commands, endless: Res<EndlessCurves>, settings: Res<Settings>) {
    let level = request.0;
    match endless.curves(&settings) {
        LevelCurves::Preset(preset) => {
            commands.write_message(start(level, preset.endless_seed(level), &LevelCurves::Preset(preset)));
        }
        curves => commands.queue(move |world: &mut World| find_seed(level, curves, world)),
    }
}

fn find_seed(level: Level, curves: LevelCurves, world: &mut World) {
    let mut wanted = SeedWanted { curves: curves.clone(), level, seed: None };
    world.trigger_ref(&mut wanted);
    if let Some(seed) = wanted.seed {
        world.write_message(start(level, seed, &curves));
        return;
    }
    let search = SolverTask::new(FairSeed::new(curves.get(), level, 0));
    let preparation = Preparation { level, curves, search, has_failed: false };
    world.spawn((Name::new("Preparation"), preparation, DespawnOnExit(PREPARING)));
    world.write_message(Navigate::Menu(PREPARING));
}

fn prepare(mut commands: Commands, mut preparation: Single<&mut Preparation>, stack: Res<ReturnStack>) {
    if preparation.has_failed || stack.menu() != PREPARING {
        return;
    }
    match preparation.search.poll(&mut commands) {
        Poll::Ready(Some(seed)) => {
            commands.write_message(start(preparation.level, seed, &preparation.curves));
        }
        Poll::Ready(None) => preparation.has_failed = true,
        Poll::Pending => commands.trigger(StayAwake),
    }
}

fn draw_preparation(mut page: Page, preparation: Single<&Preparation>) {
    let Preparation { level, curves, search, has_failed } = *preparation;
    sheet(&page.canvas.context(), "preparing", 380.0, |ui| {
        ui.title(&tr!("campaign-level", level = level.number()));
        if *has_failed {
            ui.prose(&tr!("campaign-no-fair-seed", seeds = FairSeed::SEEDS));
            page.line(ui, tr!("campaign-play-anyway"), "", start(*level, 0, curves));
        } else {
            ui.prose(tr!("campaign-checking-level"));
            // Most searches end early, so the bar is made to move most at first.
            ui.add(egui::ProgressBar::new(search.progress().sqrt()).desired_height(4.0).fill(theme::ENERGY));
            page.line(ui, tr!("campaign-skip-check"), "", start(*level, 0, curves));
        }
        page.back_line(ui);
    });
}

fn level_after(session: &Session) -> Option<Level> {
    let level = level_of(session.landscape().key()).filter(|&level| level != Level::LAST)?;
    Some(level.after_win(session.player().energy))
}

fn open_next_level(win: On<GameWon>, sessions: Query<&Session>, mut saves: Saves) {
    if let Some(next) = sessions.get(win.entity).ok().and_then(level_after) {
        saves.progress.update(&mut saves.storage, |progress| progress.opened = progress.opened.max(next));
    }
}

/// Under its large button the title has room for one line, which goes to the campaign that the button does not lead to.
pub(crate) fn is_on_title(progress: &Progress) -> bool {
    let continues_elsewhere = progress
        .latest_save()
        .is_some_and(|saved| !matches!(saved.landscape.origin, Origin::Ascent(_) | Origin::Made { .. }));
    progress.opened > Level::FIRST && !continues_elsewhere
}

fn title_line(InMut(ui): InMut<Ui>, commands: Commands, progress: Res<Progress>) {
    if is_on_title(&progress) {
        latest_level_line(InMut(ui), commands, progress);
    }
}

fn latest_level_line(InMut(ui): InMut<Ui>, mut commands: Commands, progress: Res<Progress>) {
    if ui.choice(tr!("campaign-endless"), &tr!("campaign-endless-remark", level = progress.opened.number())) {
        commands.trigger(PlayLevel(progress.opened));
    }
}

fn open_levels(InMut(ui): InMut<Ui>, mut commands: Commands, progress: Res<Progress>, mut curves: CurvesChoice) {
    ui.section(tr!("campaign-endless"));
    curves.show(ui);
    ui.prose(tr!("campaign-about-levels"));
    for level in (1..=progress.opened.number()).rev().map(Level::clamped) {
        let remark = match progress.best_on_level(level) {
            Some(best) => describe_with_medals(best, &progress),
            None => tr!("campaign-not-yet-won").into(),
        };
        if ui.choice(&tr!("campaign-level", level = level.number()), &remark) {
            commands.trigger(PlayLevel(level));
        }
    }
}

fn describe_with_medals(best: Win, progress: &Progress) -> String {
    let Some(targets) = MedalTargets::of(best.landscape) else { return describe_win(best) };
    let held = progress.challenges.medals(best.landscape).len();
    tr!("campaign-win-and-medals", result = describe_win(best), held = held, total = targets.offered().count())
}

fn explain_skip(InMut(ui): InMut<Ui>, active: Active<(&Session, &Award)>) {
    let (session, award) = *active;
    if award.opens_next(session)
        && let Some((level, next)) = level_of(session.landscape().key()).zip(level_after(session))
        && next.number() > level.number() + 1
    {
        ui.prose(&tr!("campaign-levels-skipped", level = next.number()));
    }
}

fn next_level_line(InMut(ui): InMut<Ui>, mut page: Page, active: Active<(&Session, &Award)>) {
    let (session, award) = *active;
    if !award.opens_next(session) || level_of(session.landscape().key()).is_none() {
        return;
    }
    let Some(next) = level_after(session) else {
        page.line(ui, tr!("campaign-the-end"), "", Navigate::Menu(ENDING));
        return;
    };
    if ui.choice(&tr!("campaign-on-to-level", level = next.number()), "") {
        page.commands.trigger(PlayLevel(next));
    }
}
