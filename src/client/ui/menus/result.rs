//! After a game: what happened, and what to play next. After the last level: the ending.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};

use super::summary;
use crate::client::app::states::{Flow, Menu, Screen};
use crate::client::game::play::{Award, next_after};
use crate::client::game::replay::Watch;
use crate::client::game::{GameMode, Play, StartGame};
use crate::client::storage::{Progress, Settings};
use crate::client::ui::{self, EguiCanvas, MenuUi, theme};
use crate::generate::{Generator, Port};
use crate::rules::{ClassicNumber, Kind, Origin, Status};

fn account(play: &Play) -> &'static str {
    let (game, player) = (play.session.game(), play.session.player());
    match player.culprit.and_then(|culprit| game.object(culprit)).map(|culprit| culprit.kind) {
        _ if player.status == Status::Won => "The Sentinel is gone, and you have left from its tower.",
        Some(Kind::Sentinel) => "The Sentinel drained the last of your energy.",
        Some(Kind::Sentry) => "A sentry drained the last of your energy.",
        Some(Kind::Robot) => "You hyperspaced without the 3 energy that it takes.",
        _ => "A meanie threw you into hyperspace without the 3 energy that it takes.",
    }
}

pub fn draw(
    (mut canvas, mut flow): (EguiCanvas, Flow),
    (play, award, progress): (Res<Play>, Res<Award>, Res<Progress>),
    (settings, time): (Res<Settings>, Res<Time>),
    (mut begin, mut watch): (MessageWriter<StartGame>, MessageWriter<Watch>),
    mut code: Local<Option<(ClassicNumber, String)>>,
) {
    let (game, player) = (play.session.game(), play.session.player());
    let (origin, is_won) = (game.origin(), player.status == Status::Won);
    let may_go_on = is_won && !matches!(*award, Award::Withheld(_)) && play.mode != GameMode::Trial;
    let next = next_after(origin, player.energy).filter(|_| may_go_on);
    ui::sheet(&canvas.context(), "result", 420.0, |ui| {
        ui.title(&format!("{origin} {}", if is_won { "won" } else { "lost" }));
        ui.prose(account(&play));
        let rewound = if play.session.playthrough().is_rewound() { ", with rewinding" } else { "" };
        ui.prose(&format!("Time [{}]{rewound}. Energy left [{}].", ui::clock(game.now()), player.energy));
        match (*award, progress.best(origin)) {
            (Award::NewBest, _) if is_won => ui.prose("[Your best yet.]"),
            (Award::Withheld(why), _) if is_won => ui.prose(why),
            (_, Some(best)) => ui.prose(&format!("Your best: {}.", summary(best))),
            _ => {}
        }
        if let Some(Origin::Classic(number)) = next {
            code.take_if(|known| known.0 != number);
            let (_, code) = code.get_or_insert_with(|| {
                (number, Generator::default().classic(number).codes[Port::BbcAndC64].to_string())
            });
            let seconds = if settings.reduce_motion { 0.0 } else { time.elapsed_secs() };
            ui.section("Next landscape");
            ui::blocks(ui, &number.to_string(), 190.0, theme::DANGER, seconds);
            ui.section("Its secret code");
            ui::blocks(ui, code, 380.0, theme::ENERGY, seconds);
            ui.prose(&format!("[{code}] opens it here, and on the BBC Micro and the C64."));
        }
        ui.add_space(16.0);
        match next {
            Some(next) if ui.choice(&format!("On to {next}"), "") => {
                begin.write(match next {
                    Origin::Level { level, .. } => StartGame::Level(level),
                    classic => StartGame::Named(classic),
                });
            }
            None if may_go_on && ui.choice("The end", "") => flow.open(Menu::Ending),
            _ => {}
        }
        if !is_won {
            watch.write_batch(ui.choice("Rewind", "to before it went wrong").then_some(Watch::Rewind));
        }
        begin
            .write_batch(ui.choice(if is_won { "Play it again" } else { "Try again" }, "").then_some(StartGame::Again));
        watch.write_batch(ui.choice("Watch the replay", "").then(|| Watch::Record(play.session.record().into())));
        if play.mode == GameMode::Trial {
            if ui.choice("Back to tuning", "") {
                flow.go(Screen::Tuning, Menu::None);
            }
            begin.write_batch(ui.choice("End the trial", "").then_some(StartGame::AfterTrial));
        } else if ui.choice("Title", "") {
            flow.go(Screen::Title, Menu::Main);
        }
    });
}

const ENDING: [&str; 5] = [
    "A hundred towers stand empty.",
    "Nothing turns. Nothing watches. The trees keep what they were given.",
    "You look down on all of it, slowly, one way and then the next,",
    "and far below, at the edge of the haze, something small builds a boulder.",
    "After The Sentinel by Geoff Crammond, and Zenith by John Valentine.\nThank you for playing.",
];

pub fn draw_ending(
    mut canvas: EguiCanvas,
    mut flow: Flow,
    (menu, time): (Res<State<Menu>>, Res<Time>),
    mut seconds: Local<f32>,
) {
    *seconds = if menu.is_changed() { 0.0 } else { *seconds + time.delta_secs() };
    ui::sheet(&canvas.context(), "ending", 460.0, |ui| {
        ui::blocks(ui, "MERIDIAN", 380.0, theme::PAPER, *seconds);
        for (line, turn) in ENDING.into_iter().zip(0_u8..) {
            let colour = if usize::from(turn) + 1 == ENDING.len() { theme::ENERGY } else { theme::PAPER };
            let opacity = ((*seconds - 3.0 * f32::from(turn)) / 1.5).clamp(0.0, 1.0);
            ui.add_space(10.0);
            ui.add(egui::Label::new(RichText::new(line).size(20.0).color(colour.gamma_multiply(opacity))));
        }
        ui.add_space(16.0);
        if ui.choice("Title", "") {
            flow.go(Screen::Title, Menu::Main);
        }
    });
}
