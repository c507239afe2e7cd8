//! The interface, in egui. Its widgets draw, and send requests for whatever they would have changed.

mod badge;
mod blocks;
mod console;
mod editor;
mod fields;
mod gamepad;
mod hud;
mod layout;
mod letterbox;
mod medals;
mod menus;
mod minimap;
mod notices;
mod panels;
mod qr_code;
mod route_card;
mod sharing;
mod standings;
mod theme;
mod timeline;
mod tuning;
mod widgets;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput, EguiPrimaryContextPass, egui};

use self::blocks::blocks;
pub use self::console::ProtectedFiles;
#[cfg(not(target_arch = "wasm32"))]
pub use self::console::RunningScript;
pub use self::editor::Edit;
#[cfg(not(target_arch = "wasm32"))]
pub use self::editor::WatchedLandscape;
#[cfg(test)]
pub use self::editor::{LandscapeDraft, Review};
#[cfg(test)]
pub use self::hud::HudText;
#[cfg(test)]
pub use self::layout::taken as taken_areas;
use self::minimap::Minimap;
#[cfg(not(target_arch = "wasm32"))]
pub use self::tuning::WatchedFile;
#[cfg(test)]
pub use self::tuning::{Draft, Findings, Measurement, Topic};
use self::widgets::{MenuUi, append_keyed, handle_land, keyed, region, sheet};
use super::app::{FrameSystems, Menu, ReturnStack};
use super::game::{ShownGame, ViewOptions};
use super::input::{Controls, Device, Typing};
use super::storage::Settings;
use crate::generate::{Daily, LandscapeId, LandscapeKey};
use crate::rules::Origin;

pub fn plugin(app: &mut App) {
    use UiSystems::*;
    app.configure_sets(
        EguiPrimaryContextPass,
        (Begin, Replay, Picture, Hud, Menus, Tuning, Editor, Console, End).chain(),
    );
    app.configure_sets(EguiPrimaryContextPass, (Replay, Hud, Menus).run_if(shows_interface));
    app.add_plugins((hud::plugin, menus::plugin, tuning::plugin, editor::plugin, console::plugin));
    app.add_systems(Update, (prepare_context, gamepad::navigate).chain().in_set(FrameSystems::Hud));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (layout::begin_frame, notices::reserve_room).chain().in_set(Begin),
            timeline::draw.in_set(Replay),
            letterbox::draw.in_set(Picture),
            ((notices::draw_work, notices::draw).chain().run_if(shows_interface), fields::run_keyboard, note_typing)
                .chain()
                .in_set(End),
        ),
    );
}

/// The drawing of the interface, in order. Each part keeps clear of the room that those before it took.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiSystems {
    Begin,
    Replay,
    Picture,
    Hud,
    Menus,
    Tuning,
    Editor,
    Console,
    End,
}

#[derive(SystemParam)]
struct EguiCanvas<'w, 's>(Single<'w, 's, &'static mut EguiContext>);

impl EguiCanvas<'_, '_> {
    fn context(&mut self) -> egui::Context {
        self.0.get_mut().clone()
    }
}

fn shows_interface(views: Query<&ViewOptions, With<ShownGame>>) -> bool {
    !views.iter().any(|view| view.raw)
}

/// The device in use, for widgets that have only a `Ui`.
fn device(ctx: &egui::Context) -> Device {
    ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
}

fn prepare_context(
    (mut canvas, mut input, window): (EguiCanvas, Single<&mut EguiInput>, Single<&Window>),
    (settings, controls, time): (Res<Settings>, Res<Controls>, Res<Time>),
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
    // The interface grows with a large window, and never so far that a small one cannot hold it.
    let natural = (window.size() / vec2(1400.0, 800.0)).min_element().max(1.0);
    let most = (window.size().min_element() / 350.0).max(0.5);
    ctx.set_zoom_factor(((natural * settings.interface_scale).min(most) * 20.0 + 0.01).floor() / 20.0);
    // Real time reaches the game a frame late, so after idling it leaps between a press and its
    // release, and egui would take a click for a long hold. This time never leaps.
    input.time = Some(time.elapsed_secs_f64());
}

fn note_typing(mut canvas: EguiCanvas, stack: Res<ReturnStack>, mut controls: ResMut<Controls>) {
    controls.typing = match (controls.typing, stack.menu()) {
        (Typing::Binding, Menu::Controls) => Typing::Binding,
        (_, Menu::Console) => Typing::Console,
        _ if canvas.context().text_edit_focused() => Typing::Text,
        _ => Typing::Nothing,
    };
}

/// As the player knows it.
fn name_of(origin: Origin) -> String {
    match origin {
        Origin::Ascent(stage) => format!("{stage} · {}", stage.plan().name),
        other => other.to_string(),
    }
}

/// The same, for one that may be a day's.
fn name_of_key(landscape: LandscapeKey) -> String {
    Daily::of(landscape).map_or_else(|| name_of(landscape.origin), |day| format!("daily {day}"))
}

/// The same, with a made landscape's own name. That is anybody's text, so it must never be drawn by [`keyed`].
fn title_of(landscape: &LandscapeId) -> String {
    match landscape.land() {
        LandscapeId::Made(made) if !made.design().name.trim().is_empty() => made.design().name.clone(),
        other => name_of_key(other.key()),
    }
}

/// How the player stands against somebody.
fn lead_over(name: &str, seconds: f64) -> String {
    match seconds.round() {
        0.0 => format!("Level with {name}"),
        lead if lead > 0.0 => format!("{lead} s ahead of {name}"),
        lead => format!("{} s behind {name}", -lead),
    }
}

/// With a capital.
fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
