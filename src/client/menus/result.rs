//! After a game: what happened, and what to play next. After the last stage or level: the ending.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};
use meridian_app::{Menu, Navigate};
use meridian_challenge::{MedalTargets, why_no_medals};
use meridian_core::difficulty::Level;
use meridian_core::generate::{Daily, Generator, LandscapeId, Port};
use meridian_core::rules::{ClassicNumber, Kind, Origin, Status};
use meridian_core::session::Session;
use meridian_game::{
    Active, Award, GameMode, Ghost, IfInProgress, NextLandscape, OpenWin, StartGame, Summary, Watch, is_editors_trial,
};
use meridian_storage::Progress;
use meridian_widgets::sharing::Sharing;
use meridian_widgets::{MenuUi, Minimap, Page, describe_best, lead_over, sheet, theme, title_of};

use super::daily;
use crate::blocks::blocks;
use crate::medals::medal_row;
use crate::route_card::{self, Route, route_card};

fn account(session: &Session) -> &'static str {
    let (game, player) = (session.game(), session.player());
    if player.status == Status::Won {
        return "The Sentinel is gone, and you have left from its tower.";
    }
    if game.is_out_of_time() {
        return "Ten days have passed, and the clock can go no further.";
    }
    match player.culprit.and_then(|culprit| game.object(culprit)).map(|culprit| culprit.kind) {
        Some(Kind::Sentinel) => "The Sentinel drained the last of your energy.",
        Some(Kind::Sentry) => "A sentry drained the last of your energy.",
        Some(Kind::Sweeper) => "A sweeper drained the last of your energy.",
        Some(Kind::Tracker) => "A tracker drained the last of your energy.",
        Some(Kind::Warden) => "A warden drained the last of your energy.",
        Some(Kind::Robot) => "You hyperspaced without the 3 energy that it takes.",
        // A meanie turns back into a tree.
        Some(Kind::Meanie | Kind::Tree) => "A meanie threw you into hyperspace without the 3 energy that it takes.",
        Some(Kind::Boulder | Kind::Tower) | None => "Your energy is gone.",
    }
}

pub(super) fn draw(
    mut page: Page,
    active: Active<(&Session, &GameMode, &Award, &Summary, Option<&Ghost>)>,
    (progress, mut sharing, time): (Res<Progress>, Sharing, Res<Time>),
    mut code: Local<Option<(ClassicNumber, String)>>,
    mut map: Local<Option<Minimap>>,
) {
    let (ctx, (session, &mode, &award, summary, ghost)) = (page.canvas.context(), *active);
    let (game, player) = (session.game(), session.player());
    let (origin, is_won) = (game.origin(), player.status == Status::Won);
    let may_go_on = is_won && !matches!(award, Award::Withheld(_));
    let next = NextLandscape::after(session).filter(|_| may_go_on);
    let day = Daily::of(session.landscape().key()).filter(|_| award.is_genuine());
    map.take_if(|_| page.is_just_opened());
    let map = &*map
        .get_or_insert_with(|| Minimap::of_land(&ctx, game.board().terrain(), origin, sharing.settings.colour_blind));
    let routes: Vec<_> = match summary {
        Summary::Ready(recap, _) if recap.stops.len() > 1 => {
            [Route::own(recap)].into_iter().chain(ghost.map(|ghost| Route::ghost(&ghost.name, &ghost.recap))).collect()
        }
        _ => Vec::new(),
    };
    let has_card = meridian_widgets::has_room_for_card(&ctx) && !routes.is_empty();
    sheet(&ctx, "result", 420.0, |ui| {
        ui.title(&format!("{} {}", title_of(session.landscape()), if is_won { "won" } else { "lost" }));
        ui.prose(account(session));
        let rewound = if session.playthrough().is_rewound() { ", with rewinding" } else { "" };
        ui.prose(&format!("Time [{}]{rewound}. Energy left [{}].", game.now().as_clock(), player.energy));
        match (award, progress.best(session.landscape().key())) {
            (Award::NewBest, _) => ui.prose("[Your best yet.]"),
            (Award::Unproved, _) => {
                ui.prose("It cannot be shown to begin at its landscape's start, so it is no best result.")
            }
            (Award::Withheld(why), _) => ui.prose(why),
            (_, Some(best)) => ui.prose(&format!("Your best: {}.", describe_best(best))),
            _ => {}
        }
        if let Some(ghost) = ghost.filter(|_| is_won) {
            let lead = lead_over(&ghost.name, ghost.recap.time().seconds() - game.now().seconds());
            ui.label(format!("{lead}, with {} energy against {}.", player.energy, ghost.recap.energy));
        }
        if award.is_genuine() {
            medals(ui, session, summary, &progress);
        }
        if day.is_some() {
            ui.prose(&format!("[{}].", daily::streak(&progress)));
        }
        match (origin, next) {
            (Origin::Level { level, .. }, Some(NextLandscape::Level(next))) if next.number() > level.number() + 1 => {
                ui.prose(&format!("Every 10 energy left skips a level, so [level {next}] is next."));
            }
            (_, Some(NextLandscape::Classic { number, .. })) => {
                code.take_if(|known| known.0 != number);
                let make = || (number, Generator::default().classic(number).codes[Port::BbcAndC64].to_string());
                let code = &code.get_or_insert_with(make).1;
                let seconds = if sharing.settings.reduce_motion { 0.0 } else { time.elapsed_secs() };
                ui.section("Next landscape");
                blocks(ui, &number.to_string(), 190.0, theme::DANGER, seconds);
                ui.section("Its secret code");
                blocks(ui, code, 380.0, theme::ENERGY, seconds);
                ui.prose(&format!("[{code}] opens it here, and on the BBC Micro and the C64."));
            }
            _ => {}
        }
        ui.add_space(16.0);
        match next {
            Some(NextLandscape::Stage(next)) => {
                page.line(ui, &format!("On to stage {next}"), &next.plan().name, StartGame::Stage(next))
            }
            Some(next) => page.line(ui, &format!("On to {next}"), "", next.start()),
            None if let Some(day) = day => daily::copy_line(ui, day, &progress, &mut sharing),
            None if may_go_on && matches!(origin, Origin::Ascent(_) | Origin::Level { level: Level::LAST, .. }) => {
                page.line(ui, "The end", "", Navigate::Menu(Menu::Ending))
            }
            None if !is_won && !session.landscape().has_1986_rules() => {
                page.line(ui, "Rewind", "to before it went wrong", StartGame::Watch(Watch::Rewind))
            }
            None => {}
        }
        page.line(ui, if is_won { "Play it again" } else { "Try again" }, "", StartGame::Restart);
        if award.is_genuine() && ui.choice("Challenge a friend", "send this win as a link") {
            page.commands.trigger(OpenWin(session.record().into(), Menu::Share));
        }
        if mode == GameMode::Campaign {
            page.line(ui, "Race a ghost", "", Navigate::Menu(Menu::Ghosts));
        }
        if let Origin::Ascent(stage) = origin {
            if let Some(next) = stage.next().filter(|&next| !is_won && progress.is_open(next)) {
                page.line(ui, "Go round it", &next.plan().name, StartGame::Stage(next));
            }
            if !is_won && !game.rules().is_assisted {
                let assisted = StartGame::Landscape(LandscapeId::AscentAssisted(stage), IfInProgress::Ask);
                page.line(ui, "Try with the assist", "a drain never kills", assisted);
            }
            page.world_map_line(ui);
        }
        page.line(ui, "Watch the replay", "", StartGame::Watch(Watch::OwnGame));
        if let Some(ghost) = ghost
            && ui.choice("Watch the ghost's game", "")
        {
            page.commands.write_message(StartGame::Watch(Watch::Record(ghost.recap.record.clone().into())));
        }
        if is_editors_trial(session) {
            page.line(ui, "Back to the editor", "", StartGame::BackToEditor);
        } else if mode == GameMode::Trial {
            page.line(ui, "Back to tuning", "", Navigate::Tuning);
            page.line(ui, "End the trial", "", StartGame::AfterTrial);
        } else {
            page.line(ui, "Title", "", Navigate::Title);
        }
        if !has_card && !routes.is_empty() {
            route_card(ui, map, &routes);
        }
    });
    if has_card {
        let width = route_card::WIDTH.min(ctx.viewport_rect().height() - 300.0);
        meridian_widgets::card(&ctx, egui::vec2(width, width + 230.0), |ui| route_card(ui, map, &routes));
    }
}

fn medals(ui: &mut egui::Ui, session: &Session, summary: &Summary, progress: &Progress) {
    let key = session.landscape().key();
    let (Some(targets), Summary::Ready(recap, new)) = (MedalTargets::of(key), summary) else { return };
    let held = progress.challenges.medals(key);
    medal_row(ui, targets, &held, new);
    ui.prose(&match (why_no_medals(recap), targets.offered().find(|medal| !held.contains(medal))) {
        (_, None) => "You hold every medal here.".into(),
        (Some(why), _) => format!("This win earns no medal, since it was {why}."),
        (None, Some(next)) => format!("Next medal: win [{}].", targets.condition(next)),
    });
}

const ENDING: [&str; 4] = [
    "Nothing turns. Nothing watches. The trees keep what they were given.",
    "You look down on all of it, slowly, one way and then the next,",
    "and far below, at the edge of the haze, something small builds a boulder.",
    "After The Sentinel by Geoff Crammond, and Zenith by John Valentine.\nThank you for playing.",
];

pub(super) fn draw_ending(mut page: Page, session: Active<&Session>, time: Res<Time>, mut seconds: Local<f32>) {
    let is_ascent = matches!(session.game().origin(), Origin::Ascent(_));
    let first =
        if is_ascent { "Chalk, sand, sea, ice and fire are all below you." } else { "A hundred towers stand empty." };
    *seconds = if page.is_just_opened() { 0.0 } else { *seconds + time.delta_secs() };
    sheet(&page.canvas.context(), "ending", 460.0, |ui| {
        blocks(ui, "MERIDIAN", 380.0, theme::PAPER, *seconds);
        for (line, turn) in [first].into_iter().chain(ENDING).zip(0_u8..) {
            let colour = if usize::from(turn) == ENDING.len() { theme::ENERGY } else { theme::PAPER };
            let opacity = ((*seconds - 3.0 * f32::from(turn)) / 1.5).clamp(0.0, 1.0);
            ui.add_space(10.0);
            ui.add(egui::Label::new(RichText::new(line).size(20.0).color(colour.gamma_multiply(opacity))));
        }
        ui.add_space(16.0);
        page.line(ui, "Title", "", Navigate::Title);
    });
}
