//! The classics that are open so far, and a place to type a secret code.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use meridian_app::{Backdrop, Menu, Navigate};
use meridian_core::generate::{BadCode, Generator, LandscapeId};
use meridian_core::rules::ClassicNumber;
use meridian_game::StartGame;
use meridian_storage::{Progress, Saves, Settings};
use meridian_widgets::fields::text_field;
use meridian_widgets::{AddMenus, MenuUi, Minimap, Page, Slot, describe_win, mistake, sheet, theme};
use meridian_words::{InWords, tr};

pub const CLASSICS: Menu = Menu::over_title("classics").with_backdrop(Backdrop::Own);

pub fn plugin(app: &mut App) {
    app.add_observer(unlock);
    app.add_menu(CLASSICS, draw).add_menu_part(Menu::ALL_GAMES, Slot::Extras, all_games_line);
}

const MAPS_A_PAGE: usize = 12;
const MAPS_A_ROW: f32 = 4.0;

/// A classic's secret code has been given.
#[derive(Event)]
struct Unlock(ClassicNumber);

fn unlock(request: On<Unlock>, mut saves: Saves) {
    saves.progress.update(&mut saves.storage, |progress| progress.open_classic(request.0));
}

fn all_games_line(InMut(ui): InMut<Ui>, mut page: Page) {
    page.line(ui, tr!("classic-title"), tr!("classic-remark"), Navigate::Menu(CLASSICS));
}

#[derive(Default)]
struct Form {
    typed_number: String,
    typed_code: String,
    reply: Option<Reply>,
    page: usize,
    maps: HashMap<ClassicNumber, Minimap>,
    chosen: ClassicNumber,
    /// Enter opened a landscape, so the next Enter plays it.
    is_play_next: bool,
    generator: Generator,
}

/// What came of the last code that was tried.
enum Reply {
    Opened(String),
    Refused(String),
}

fn draw(mut page: Page, progress: Res<Progress>, mut settings: ResMut<Settings>, mut form: Local<Form>) {
    if page.is_just_opened() {
        *form = Form { chosen: progress.latest_classic, ..default() };
    }
    sheet(&page.canvas.context(), "classic", 440.0, |ui| {
        ui.title(tr!("classic-title"));
        ui.prose(tr!("classic-about"));
        if std::mem::take(&mut form.is_play_next) {
            ui.memory_mut(|memory| memory.request_focus(ui.next_auto_id()));
        }
        let start = StartGame::play(LandscapeId::classic(form.chosen, settings.rules_1986));
        page.line(ui, tr!("classic-play"), &tr!("classic-play-remark", number = form.chosen.to_string()), start);
        page.back_line(ui);
        ui.checkbox(&mut settings.rules_1986, tr!("classic-1986-rules"));
        ui.prose(tr!("classic-about-1986-rules"));
        form.code_section(ui, &mut page.commands);
        form.maps_section(ui, &mut page.commands, &progress, &settings);
    });
    // Every classic can be made.
    page.preview(&LandscapeId::classic(form.chosen, false)).ok();
}

impl Form {
    fn code_section(&mut self, ui: &mut Ui, commands: &mut Commands) {
        ui.section(tr!("classic-secret-code"));
        ui.prose(tr!("classic-any-port"));
        ui.horizontal_wrapped(|ui| {
            let number = text_field(ui, tr!("classic-number-field"), &mut self.typed_number, 96.0);
            let code = text_field(ui, tr!("classic-code-field"), &mut self.typed_code, 130.0);
            if number.response.changed() || code.response.changed() {
                self.reply = None;
            }
            if number.is_entered {
                code.response.request_focus();
            }
            if ui.button(tr!("classic-unlock")).clicked() || code.is_entered {
                self.reply = Some(self.try_code(commands));
            }
        });
        match &self.reply {
            Some(Reply::Opened(welcome)) => {
                ui.label(RichText::new(welcome).color(theme::ENERGY));
            }
            Some(Reply::Refused(cause)) => mistake(ui, &format!("{cause:.200}")),
            None => {}
        }
    }

    fn try_code(&mut self, commands: &mut Commands) -> Reply {
        if self.typed_number.trim().is_empty() || self.typed_code.trim().is_empty() {
            return Reply::Refused(tr!("classic-type-both").into());
        }
        let number = match self.typed_number.trim().parse::<ClassicNumber>() {
            Ok(number) => number,
            Err(cause) => return Reply::Refused(cause.in_words()),
        };
        let codes = &self.generator.classic(number).codes;
        let port = match codes.check(&self.typed_code) {
            Ok(port) => port,
            Err(BadCode::Malformed) => return Reply::Refused(tr!("classic-code-malformed").into()),
            Err(BadCode::Wrong) => return Reply::Refused(tr!("classic-code-wrong").into()),
        };
        commands.trigger(Unlock(number));
        self.chosen = number;
        self.is_play_next = true;
        self.typed_number.clear();
        self.typed_code.clear();
        Reply::Opened(tr!("classic-opened", number = number.to_string(), port = port.in_words()))
    }

    fn maps_section(&mut self, ui: &mut Ui, commands: &mut Commands, progress: &Progress, settings: &Settings) {
        ui.section(tr!("classic-open-to-you"));
        let side = (ui.available_width() - 26.0) / MAPS_A_ROW;
        ui.horizontal_wrapped(|ui| {
            for &number in progress.classics.iter().rev().skip(self.page * MAPS_A_PAGE).take(MAPS_A_PAGE) {
                if self.map_button(ui, number, side, progress, settings) {
                    commands.write_message(StartGame::play(LandscapeId::classic(number, settings.rules_1986)));
                }
            }
        });
        let pages = progress.classics.len().div_ceil(MAPS_A_PAGE);
        if pages > 1 && ui.button(tr!("classic-earlier")).clicked() {
            self.page = (self.page + 1) % pages;
            self.maps.clear();
        }
    }

    /// Says whether it was pressed.
    fn map_button(
        &mut self,
        ui: &mut Ui,
        number: ClassicNumber,
        side: f32,
        progress: &Progress,
        settings: &Settings,
    ) -> bool {
        let map = self.maps.entry(number).or_insert_with(|| {
            Minimap::new(ui.ctx(), &self.generator.classic(number).landscape, settings.colour_blind)
        });
        let best = progress.best(LandscapeId::classic(number, settings.rules_1986).key());
        let caption =
            if best.is_some() { tr!("classic-won-caption", number = number.to_string()) } else { number.to_string() };
        let mut response = map.show(ui, side, &caption);
        if let Some(best) = best {
            response = response.on_hover_text(describe_win(best));
        }
        // A pointer that merely rests on a map must not undo a choice that was just typed.
        let is_pointer_moving = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        if response.hovered() && is_pointer_moving || response.has_focus() {
            self.chosen = number;
        }
        response.clicked()
    }
}
