//! What the win of a classic opens: the landscape as many further on as there is energy left, and its secret code.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::Menu;
use meridian_core::generate::{Generator, LandscapeId, Port, Variant};
use meridian_core::rules::{ClassicNumber, Origin};
use meridian_core::session::Session;
use meridian_game::{Active, Award, GameWon, StartGame};
use meridian_storage::{Saves, Settings};
use meridian_widgets::blocks::blocks;
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, theme};
use meridian_words::tr;

pub fn plugin(app: &mut App) {
    app.add_observer(open_next_classic);
    app.add_menu_part(Menu::RESULT, Slot::Report, show_code).add_menu_part(Menu::RESULT, Slot::First, next_line);
}

/// On a game of a classic that has been won.
#[derive(Component)]
struct NextClassic {
    number: ClassicNumber,
    code: String,
}

fn open_next_classic(win: On<GameWon>, mut commands: Commands, sessions: Query<&Session>, mut saves: Saves) {
    let Ok(session) = sessions.get(win.entity) else { return };
    let Origin::Classic(won) = session.game().origin() else { return };
    let number = won.after_win(session.player().energy);
    saves.progress.update(&mut saves.storage, |progress| progress.open_classic(number));
    let code = Generator::default().classic(number).codes[Port::BbcAndC64].to_string();
    commands.entity(win.entity).insert(NextClassic { number, code });
}

fn show_code(
    InMut(ui): InMut<Ui>,
    active: Active<(&NextClassic, &Session, &Award)>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    let (NextClassic { number, code }, session, award) = *active;
    if !award.opens_next(session) {
        return;
    }
    let seconds = if settings.reduce_motion { 0.0 } else { time.elapsed_secs() };
    ui.section(tr!("classic-next"));
    blocks(ui, &number.to_string(), 190.0, theme::DANGER, seconds);
    ui.section(tr!("classic-next-code"));
    blocks(ui, code, 380.0, theme::ENERGY, seconds);
    ui.prose(&tr!("classic-code-opens", code = code));
}

fn next_line(InMut(ui): InMut<Ui>, mut page: Page, active: Active<(&NextClassic, &Session, &Award)>) {
    let (next, session, award) = *active;
    if award.opens_next(session) {
        let has_1986_rules = *session.landscape().variant() == Variant::Rules1986;
        let start = StartGame::play(LandscapeId::classic(next.number, has_1986_rules));
        page.line(ui, &tr!("classic-on-to", number = next.number.to_string()), "", start);
    }
}
