//! The *Create* menu: the landscapes that the player has made or been sent, and what a new one can begin from.

mod beginning;
mod library;

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use meridian_app::{Backdrop, Menu, Navigate};
use meridian_core::design::Design;
use meridian_game::EndlessCurves;
use meridian_platform::FileKind;
use meridian_storage::{LibrarySlot, Progress, Settings, Storage};
use meridian_widgets::sharing::Sharing;
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, sheet, theme};
use meridian_words::{InWords, tr};

use self::beginning::{Beginning, BeginningError};
use self::library::{LibraryEntry, LibraryView};
use crate::files::PickFile;
use crate::{Edit, Review, navigation};

pub const CREATE: Menu = Menu::over_title("create").with_backdrop(Backdrop::Own).expecting(FileKind::Landscape);

pub fn plugin(app: &mut App) {
    app.init_resource::<CreateMenu>().add_observer(delete_landscape);
    app.add_menu_part(Menu::ALL_GAMES, Slot::Extras, all_games_line);
    app.add_menu(CREATE, list_library).add_menu(CREATE, preview_choice).add_menu(CREATE, draw);
}

const WIDTH: f32 = 420.0;

fn all_games_line(InMut(ui): InMut<Ui>, mut page: Page) {
    page.line(ui, tr!("editor-create"), tr!("editor-create-remark"), Navigate::Menu(CREATE));
}

#[derive(Resource, Default)]
pub struct CreateMenu {
    /// It is `None` when it has to be read from storage again.
    library: Option<Vec<LibraryEntry>>,
    /// The stored landscape that is being looked at. With none, the new one is.
    chosen: Option<LibrarySlot>,
    beginning: Beginning,
    /// What the beginning gives. It is `None` when it has to be made again.
    new_design: Option<Result<Design, BeginningError>>,
    /// What the land behind the menu was made from.
    shown: Option<Design>,
}

impl CreateMenu {
    fn chosen_entry(&self) -> Option<&LibraryEntry> {
        self.library.as_ref()?.iter().find(|entry| Some(entry.slot) == self.chosen)
    }

    fn design_to_show(&self) -> Option<&Design> {
        match self.chosen_entry() {
            Some(entry) => Some(&entry.design),
            None => self.new_design.as_ref()?.as_ref().ok(),
        }
    }

    fn begin_from(&mut self, ui: &mut Ui, commands: &mut Commands) {
        ui.section(tr!("editor-begin-from"));
        let before = self.beginning.clone();
        self.beginning.show(ui);
        match &self.new_design {
            Some(Ok(design)) => {
                let is_chosen = ui.choice(tr!("editor-new-landscape"), "");
                if is_chosen {
                    commands.trigger(Edit { design: design.clone(), slot: None });
                }
            }
            Some(Err(cause)) => {
                ui.label(RichText::new(tr!("editor-cannot-open", reason = cause.in_words())).color(theme::DANGER));
            }
            None => {}
        }
        if self.beginning != before {
            self.chosen = None;
            self.new_design = None;
        }
    }
}

/// Reads the library when the menu opens and after a deletion, and chooses its latest landscape.
fn list_library(mut page: Page, mut menu: ResMut<CreateMenu>, mut storage: ResMut<Storage>, settings: Res<Settings>) {
    if page.is_just_opened() {
        *menu = CreateMenu { beginning: menu.beginning.clone(), ..default() };
    }
    if menu.library.is_some() {
        return;
    }
    let ctx = page.canvas.context();
    let stored = storage.library().into_iter();
    let entries: Vec<_> = stored.map(|(slot, design)| LibraryEntry::new(&ctx, slot, design, &settings)).collect();
    menu.chosen = entries.first().map(|latest| latest.slot);
    menu.library = Some(entries);
}

/// Shows the chosen landscape behind the menu, and has the solver review it.
fn preview_choice(
    mut commands: Commands,
    mut menu: ResMut<CreateMenu>,
    endless: Res<EndlessCurves>,
    settings: Res<Settings>,
    mut review: Single<&mut Review>,
) {
    if menu.new_design.is_none() {
        menu.new_design = Some(menu.beginning.design(endless.curves(&settings)));
    }
    if let Some(design) = menu.design_to_show()
        && menu.shown.as_ref() != Some(design)
    {
        navigation::show_behind_menu(&mut commands, design);
        menu.shown = Some(design.clone());
    }
    review.follow(menu.chosen_entry().and_then(|entry| entry.playable.as_ref().ok()));
}

fn draw(
    mut page: Page,
    mut menu: ResMut<CreateMenu>,
    mut sharing: Sharing,
    progress: Res<Progress>,
    review: Single<&Review>,
) {
    let ctx = page.canvas.context();
    sheet(&ctx, "create", WIDTH, |ui| {
        ui.title(tr!("editor-create"));
        page.back_line(ui);
        menu.begin_from(ui, &mut page.commands);
        if ui.choice(tr!("editor-open-file"), "") {
            page.commands.trigger(PickFile);
        }
        sharing.paste_field(ui);
        let entries = menu.library.as_deref().unwrap_or_default();
        let library = LibraryView { entries, chosen: menu.chosen, progress: &progress, review: &review };
        if let Some(clicked) = library.show(ui, &mut page.commands) {
            menu.chosen = Some(clicked);
        }
    });
}

/// Asks to delete a stored landscape, with its undo history.
#[derive(Event)]
pub struct DeleteLandscape {
    slot: LibrarySlot,
}

fn delete_landscape(request: On<DeleteLandscape>, mut storage: ResMut<Storage>, mut menu: ResMut<CreateMenu>) {
    storage.delete_from_library::<Design>(request.slot);
    menu.library = None;
}
