//! In a browser the page's address follows the game in hand, so that a reload comes back to it and a copy of the
//! address opens its landscape.

use bevy::prelude::*;
use meridian_app::{ActiveGame, Menu, ReturnStack};
use meridian_platform::IS_BROWSER;
use meridian_storage::Quality;

use super::reloading::ReloadingSystems;
use super::{PreferredView, ShownGame};

pub fn plugin(app: &mut App) {
    app.init_resource::<AddressBar>();
    app.add_systems(Last, follow_the_game.after(ReloadingSystems).run_if(has_address_bar));
}

#[derive(Resource)]
pub struct AddressBar {
    /// Only a page has one.
    pub is_present: bool,
    /// The query that the game last wrote there, with its `?`.
    pub query: Option<String>,
    /// What it shows while no game and no menu has an address.
    pub(crate) at_title: String,
}

impl Default for AddressBar {
    fn default() -> Self {
        Self { is_present: IS_BROWSER, query: None, at_title: String::new() }
    }
}

impl AddressBar {
    /// For tests, which have no page.
    pub fn present() -> Self {
        Self { is_present: true, ..default() }
    }
}

/// The query, with its `?`, that opens this game again.
#[derive(Component, PartialEq)]
pub struct GameAddress(pub String);

/// The query that opens a menu again. It holds while the menu is open, or going back leads to it.
#[derive(Component, PartialEq)]
pub struct MenuAddress {
    pub menu: Menu,
    pub query: String,
}

pub(crate) fn has_address_bar(bar: Res<AddressBar>) -> bool {
    bar.is_present
}

fn follow_the_game(
    active: Query<&GameAddress, With<ActiveGame>>,
    shown: Query<&GameAddress, With<ShownGame>>,
    menus: Query<&MenuAddress>,
    stack: Res<ReturnStack>,
    view: Res<PreferredView>,
    mut bar: ResMut<AddressBar>,
) {
    let of_game = active.iter().chain(&shown).next();
    let of_menu = menus.iter().filter(|address| stack.holds(address.menu));
    let of_menu = of_menu.max_by_key(|address| address.menu == stack.menu());
    let query = match (of_game, of_menu) {
        (Some(GameAddress(query)), _) if view.retro => format!("{query}&retro"),
        (Some(GameAddress(query)), _) | (None, Some(MenuAddress { query, .. })) => query.clone(),
        // The address that the player came by stays until there is a better, in case they need to mend it.
        (None, None) if bar.query.is_none() => return,
        (None, None) => bar.at_title.clone(),
    };
    let query = with_quality(query, view.quality);
    if bar.query.as_ref() != Some(&query) {
        meridian_platform::set_query(&query);
        bar.query = Some(query);
    }
}

fn with_quality(query: String, quality: Option<Quality>) -> String {
    let Some(quality) = quality else { return query };
    let joint = if query.is_empty() { '?' } else { '&' };
    format!("{query}{joint}quality={}", quality.to_string().to_lowercase())
}
