//! A page. The other half of each function is a script in `web/page`.

mod database;
mod local_storage;
mod moving_in;
mod store;

use std::fmt::Display;
use std::path::{Path, PathBuf};

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::error_handler::RenderErrorPolicy;
use bevy::render::settings::WgpuSettings;
use bevy::window::CursorOptions;
use meridian_core::files::{self, FileError};
use wasm_bindgen::closure::Closure;

pub use self::page::{
    address, announce, can_hand_over, can_install, copy, fetch_messages, hand_over, install, is_starting_again,
    is_touch_screen, may_storage_be_cleared, note_language, notify, page_for_links, query, screen_interval, set_query,
    show_first_picture, take_composed, take_left_fullscreen, take_lost_context, wanted_languages, was_hidden,
};
pub use self::store::{once_store_is_open, usual_store};
use super::{FileKind, FileOpened, Font, PlatformNotice, PointerLock, TextField, Typed, Waker};

mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = meridian)]
    extern "C" {
        /// All that follows the page's own address: the query, and any part after a `#`.
        pub fn query() -> String;
        /// Replaces all of that, with no new entry in the history. It begins with its `?`, or is empty.
        pub fn set_query(query: &str);
        /// The page's own address, with no query.
        pub fn address() -> String;
        /// The page that links lead to, which in a frame may be another.
        pub fn page_for_links() -> String;
        /// Whether this is a system on which an installed game opens links.
        pub fn can_hand_over() -> bool;
        /// Asks the browser to give the address to that game.
        pub fn hand_over();
        /// `notice` is shown if the browser allows it.
        pub fn copy(text: &str, notice: &str);
        /// The tags of the browser's languages, with the most wanted first.
        pub fn wanted_languages() -> Vec<String>;
        /// The first call asks for a language's messages, and a later one gives them.
        pub fn fetch_messages(tag: &str) -> Option<String>;
        /// The page's own words follow it.
        pub fn note_language(tag: &str);
        /// Likewise for the one font of Chinese, Japanese and Korean. It is given once, and is empty if it has failed.
        pub fn fetch_font() -> Option<Vec<u8>>;
        /// Has a screen reader say this.
        pub fn announce(words: &str);
        /// What an input method has finished since the last call. One is offered only in a field.
        pub fn take_composed(is_in_field: bool) -> Option<String>;
        /// Takes the loading screen away.
        pub fn show_first_picture();
        pub fn is_touch_screen() -> bool;
        /// Whether the browser has ended the full screen since the last call.
        pub fn take_left_fullscreen() -> bool;
        /// How far a locked mouse has moved since the last call: right and down.
        pub fn take_motion() -> Vec<f32>;
        pub fn show_keyboard(id: &str, name: &str, text: &str, is_number: bool);
        pub fn hide_keyboard();
        /// The text, and whether Enter followed it.
        pub fn take_typed() -> Option<js_sys::Array>;
        /// Whether the tab has been hidden since the last call.
        pub fn was_hidden() -> bool;
        /// Sends a stored file to the game in every other tab.
        pub fn tell_other_tabs(entry: &JsValue);
        pub fn on_other_tabs(hear: JsValue);
        /// Asks the browser, at a good moment, never to clear the storage.
        pub fn ask_to_persist();
        /// Whether the browser has not promised that.
        pub fn may_storage_be_cleared() -> bool;
        /// Whether the browser offers to install the page as an app.
        pub fn can_install() -> bool;
        pub fn install();
        pub fn pick(extension: &str);
        /// `wake` is called whenever there is something to take, or a gamepad arrives.
        pub fn on_arrival(wake: JsValue);
        /// A file's name and bytes, once it has been read.
        pub fn take_file() -> Option<js_sys::Array>;
        pub fn notify(notice: &str);
        pub fn take_notice() -> Option<String>;
        pub fn download(name: &str, bytes: &[u8]);
        pub fn set_lock(wanted: bool);
        pub fn lock() -> u8;
        pub fn set_fullscreen(wanted: bool);
        pub fn print(line: &str);
        pub fn fail(cause: &str);
        /// Whether the graphics context has been lost since the last call.
        pub fn take_lost_context() -> bool;
        /// `notice` is shown once the page has loaded again, and `cause` if it gives up instead.
        pub fn start_again(cause: &str, notice: &str);
        pub fn is_starting_again() -> bool;
        /// The seconds between the screen's frames while the page was idle.
        pub fn screen_interval() -> f32;
    }
}

#[derive(Resource)]
pub struct Dialogs;

impl FromWorld for Dialogs {
    fn from_world(world: &mut World) -> Self {
        let waker = Waker::of(world);
        page::on_arrival(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
        Self
    }
}

impl Dialogs {
    /// The file arrives as a [`FileOpened`].
    pub fn pick(&self, kind: FileKind) {
        page::pick(kind.extension());
    }

    /// A download is always a new file, so `contents` is given nothing to write over.
    pub fn offer(&self, _: FileKind, name: &str, contents: impl FnOnce(&str) -> String) {
        page::download(name, contents("").as_bytes());
        page::notify(&saved(name));
    }
}

/// A page has only the one font to fetch, so it is spared for any letter that is not in that.
pub struct FontSearch {
    may_find: bool,
}

impl FontSearch {
    pub fn for_letter(letter: char) -> Self {
        let may_find = matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}' | '\u{ff00}'..='\u{ffef}');
        Self { may_find }
    }

    /// Gives nothing until the search has ended, and then what it found.
    pub fn take(&mut self) -> Option<Option<Font>> {
        let bytes = if self.may_find { page::fetch_font()? } else { Vec::new() };
        Some((!bytes.is_empty()).then_some(Font { bytes, index: 0 }))
    }
}

/// Differs from visit to visit.
pub fn entropy() -> u64 {
    js_sys::Math::random().to_bits()
}

pub fn unix_seconds() -> i64 {
    (js_sys::Date::now() / 1000.0) as i64
}

/// How many seconds the player's clock is ahead of UTC.
pub fn utc_offset() -> i64 {
    (-60.0 * js_sys::Date::new_0().get_timezone_offset()) as i64
}

pub fn takes_dropped_files() -> bool {
    !is_touch_screen()
}

pub(super) fn receive_files(mut opened: MessageWriter<FileOpened>, mut notices: MessageWriter<PlatformNotice>) {
    notices.write_batch(std::iter::from_fn(page::take_notice).map(PlatformNotice));
    let Some(file) = page::take_file() else { return };
    let name = file.get(0).as_string().unwrap_or_default();
    let bytes = js_sys::Uint8Array::new(&file.get(1));
    let limit = FileOpened::limit(&name);
    let text = if u64::from(bytes.length()) > limit {
        Err(FileError::TooLarge(name.clone().into(), limit))
    } else {
        files::text_of(Path::new(&name), bytes.to_vec())
    };
    opened.write(FileOpened { name, text: text.map_err(Into::into) });
}

fn saved(name: &str) -> String {
    meridian_words::tr!("page-saved", name = name)
}

/// Hands the player a file, and says where it went.
pub fn deliver(path: &Path, bytes: &[u8]) -> Result<String, FileError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    page::download(&name, bytes);
    Ok(saved(&name))
}

/// The browser numbers downloads itself.
pub fn new_picture(stem: &str, extension: &str) -> PathBuf {
    format!("{stem}.{extension}").into()
}

/// Bevy is never told when the browser takes the lock away, so the page keeps it instead. The options
/// must not even be marked as changed, or Bevy would apply them and so let go of the lock.
pub fn set_lock(_: &mut Mut<Window>, _: &mut Mut<CursorOptions>, wanted: bool) {
    page::set_lock(wanted);
}

pub fn lock(_: &mut Mut<CursorOptions>) -> PointerLock {
    match page::lock() {
        0 => PointerLock::Free,
        1 => PointerLock::Held,
        _ => PointerLock::Refused,
    }
}

/// The page measures the motion itself, since the window library scales it by
/// the pixel ratio in some browsers and not in others.
pub fn mouse_motion(_reported: Vec2) -> Vec2 {
    Vec2::from_slice(&page::take_motion())
}

/// Shows a phone's keyboard for this field, or puts it away, and gives what it has typed.
pub fn on_screen_keyboard(field: Option<TextField>) -> Option<Typed> {
    match field {
        Some(field) => page::show_keyboard(&field.id.to_string(), &field.name, &field.text, field.is_number),
        None => page::hide_keyboard(),
    }
    let typed = page::take_typed()?;
    Some(Typed { text: typed.get(0).as_string()?, is_entered: typed.get(1).is_truthy() })
}

pub fn set_fullscreen(_: &mut Window, wanted: bool) {
    page::set_fullscreen(wanted);
}

pub fn is_steam_deck() -> bool {
    false
}

/// A browser paces its own frames.
pub fn set_pace(_: &mut Window, _: &mut Commands, _has_vsync: bool, _cap: Option<u32>) {}

pub fn print(line: impl Display) {
    page::print(&line.to_string());
}

pub fn complain(line: impl Display) {
    print(line);
}

/// Adds Bevy's plugins. A panic would leave a still picture and no word of why.
pub fn open_window(app: &mut App, plugins: impl FnOnce(WgpuSettings) -> PluginGroupBuilder) {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    app.add_plugins(plugins(default()));
}

/// The page loads again, once the game has had a few frames in which to save itself.
pub fn start_graphics_again(_: &mut World, cause: &str, notice: &str) -> RenderErrorPolicy {
    page::start_again(cause, notice);
    RenderErrorPolicy::StopRendering
}
