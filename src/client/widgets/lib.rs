//! What every screen of the interface shares: egui's context, the theme, the layout and the widgets.
//! Widgets draw, and send requests for whatever they would have changed.

pub mod blocks;
mod curves_choice;
pub mod fields;
mod fonts;
pub mod layout;
mod library_file;
pub mod medals;
mod minimap;
mod notices;
mod pad;
mod page;
mod painted;
pub mod panels;
mod parts;
pub mod qr_code;
pub mod sharing;
mod sheet;
mod speech;
pub mod theme;
mod words;

use bevy::asset::AssetEventSystems;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput, EguiPostUpdateSet, EguiPrimaryContextPass, egui};
use meridian_app::{FrameSystems, Menu, ReturnStack, Screen};
use meridian_game::{ShownGame, ViewOptions};
use meridian_input::{Controls, Device, Typing};
use meridian_storage::Settings;

pub use self::curves_choice::CurvesChoice;
pub use self::library_file::LibraryFile;
pub use self::minimap::Minimap;
pub use self::pad::{screen_keys, tap};
pub use self::page::{Page, card, has_room_for_card, mistake};
pub use self::parts::{AddMenus, Slot, draw_parts};
pub use self::sheet::{MenuUi, append_keyed, clear_of_sheet, handle_land, keyed, region, sheet};
pub use self::speech::{Announce, Speech};
pub use self::words::{describe_among_wins, describe_save, describe_win, particulars, sentence};

pub fn plugin(app: &mut App) {
    use UiSystems::*;
    let over_the_game = (Replay, Picture, Instruments, FeatureInstruments, HudWords, FeatureMarks, Marks);
    let over_the_hud = (Menus, Workshops, Console, Pad, End, Speech);
    app.configure_sets(EguiPrimaryContextPass, (Begin, over_the_game.chain(), over_the_hud.chain()).chain());
    let hud = (Instruments, FeatureInstruments, HudWords, FeatureMarks, Marks);
    app.configure_sets(EguiPrimaryContextPass, (Replay, hud, Menus).run_if(shows_interface));
    app.configure_sets(EguiPrimaryContextPass, (FeatureInstruments, HudWords, FeatureMarks, Marks).run_if(is_hud_up));

    // Otherwise a letter that is drawn for the first time reaches the GPU a frame late, and is missing meanwhile.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));

    app.add_systems(Update, prepare_context.in_set(FrameSystems::Hud)).add_plugins((pad::plugin, speech::plugin));
    app.register_required_components::<EguiContext, fonts::OtherFonts>();
    app.add_systems(EguiPrimaryContextPass, (layout::begin_frame, notices::reserve_room).chain().in_set(Begin));
    let notices = (notices::draw_work, notices::draw).chain().run_if(shows_interface);
    let ending = (notices, fields::run_keyboard, note_typing, fonts::find_missing_fonts);
    app.add_systems(EguiPrimaryContextPass, ending.chain().in_set(End));
}

/// The drawing of the interface, in order. Each part keeps clear of the room that those before it took.
/// Features add their systems by [`meridian_app::AddInTurn`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiSystems {
    Begin,
    /// The time line.
    Replay,
    /// The 1986 view's picture.
    Picture,
    /// The sights, the energy and a touch screen's buttons, which have fixed places.
    Instruments,
    FeatureInstruments,
    HudWords,
    /// Marks over things in the world, which keep out from under the words.
    FeatureMarks,
    Marks,
    Menus,
    Workshops,
    Console,
    /// A gamepad's keyboard, pointer and list of files.
    Pad,
    End,
    /// What has been drawn is read to a screen reader.
    Speech,
}

/// Whether a game or a replay is on the screen with no menu over it.
pub fn is_hud_up(stack: Res<ReturnStack>) -> bool {
    matches!(stack.screen(), Screen::GAME | Screen::REPLAY) && stack.menu() == Menu::NONE
}

#[derive(SystemParam)]
pub struct EguiCanvas<'w, 's>(Single<'w, 's, &'static mut EguiContext>);

impl EguiCanvas<'_, '_> {
    pub fn context(&mut self) -> egui::Context {
        self.0.get_mut().clone()
    }
}

/// A raw screenshot is of the scene alone.
pub fn shows_interface(views: Query<&ViewOptions, With<ShownGame>>) -> bool {
    !views.iter().any(|view| view.raw)
}

/// The device in use, for widgets that have only a `Ui`.
pub fn device(ctx: &egui::Context) -> Device {
    ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
}

fn prepare_context(
    mut canvas: EguiCanvas,
    mut input: Single<&mut EguiInput>,
    window: Single<&Window>,
    settings: Res<Settings>,
    controls: Res<Controls>,
    time: Res<Time>,
    mut styled_for: Local<Option<Device>>,
) {
    let ctx = canvas.context();
    if styled_for.is_none() {
        theme::apply(&ctx);
    }
    if styled_for.replace(controls.device) != Some(controls.device) {
        theme::size_for(&ctx, controls.device);
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, controls.device));
    }
    theme::set_motion(&ctx, !settings.reduce_motion);
    let size = egui::vec2(window.width(), window.height());
    let zoom = theme::natural_scale(size) * settings.interface_scale.min(theme::most_scale(size));
    // In steps, so that resizing the window does not redraw the fonts in every frame.
    ctx.set_zoom_factor((zoom * 20.0 + 0.01).floor() / 20.0);
    // Real time reaches the game a frame late, so after idling it leaps between a press and its
    // release, and egui would take a click for a long hold. This time never leaps.
    input.time = Some(time.elapsed_secs_f64());
    let is_in_field = controls.typing == Typing::Text && controls.device == Device::Keys;
    input.events.extend(meridian_platform::take_composed(is_in_field).map(egui::Event::Text));
}

fn note_typing(
    mut canvas: EguiCanvas,
    stack: Res<ReturnStack>,
    overlays: Query<(), With<pad::PadOverlay>>,
    mut controls: ResMut<Controls>,
) {
    controls.typing = if controls.typing == Typing::Binding && stack.menu() == Menu::CONTROLS {
        Typing::Binding
    } else if !overlays.is_empty() {
        Typing::PadOverlay
    } else if egui::Popup::is_any_open(&canvas.context()) {
        Typing::Popup
    } else if stack.menu() == Menu::CONSOLE {
        Typing::Console
    } else if canvas.context().text_edit_focused() {
        Typing::Text
    } else {
        Typing::Nothing
    };
}
