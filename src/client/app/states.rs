//! Which screen and menu are up, and the order of a frame's work.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Menu>();
    app.configure_sets(
        Update,
        (
            FrameSystems::Look,
            FrameSystems::Decide,
            FrameSystems::Play,
            FrameSystems::React,
            FrameSystems::Frame,
            FrameSystems::Show,
        )
            .chain(),
    );
    app.configure_sets(
        EguiPrimaryContextPass,
        (UiSystems::Picture, UiSystems::Hud, UiSystems::Panels, UiSystems::Notices).chain(),
    );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Game,
    Tuning,
    Replay,
}

/// What lies over the screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    None,
    #[default]
    Main,
    NewGame,
    Levels,
    Classic,
    Replays,
    Settings,
    Controls,
    /// The search is proving a level winnable.
    Preparing,
    Pause,
    Result,
    Ending,
    Console,
}

/// A frame, in order. Writers come before readers.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// Devices turn the gaze.
    Look,
    /// Keys and menus choose the game and the screen.
    Decide,
    /// Commands go in and time passes.
    Play,
    /// What happened is saved, taught from and heard.
    React,
    /// The camera takes its place.
    Frame,
    /// The picture is made to match.
    Show,
}

/// The interface, from back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiSystems {
    Picture,
    Hud,
    Panels,
    Notices,
}

/// Present while a script has the game: the clock then moves only when it says so, and the camera cuts.
#[derive(Resource)]
pub struct Scripted;

/// The player has the controls.
pub fn is_playing(screen: Res<State<Screen>>, menu: Res<State<Menu>>) -> bool {
    (*screen.get(), *menu.get()) == (Screen::Game, Menu::None)
}

#[derive(SystemParam)]
pub struct Flow<'w> {
    screen: Res<'w, State<Screen>>,
    menu: Res<'w, State<Menu>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    next_menu: ResMut<'w, NextState<Menu>>,
}

impl Flow<'_> {
    pub fn screen(&self) -> Screen {
        *self.screen.get()
    }

    pub fn menu(&self) -> Menu {
        *self.menu.get()
    }

    pub fn is_playing(&self) -> bool {
        (self.screen(), self.menu()) == (Screen::Game, Menu::None)
    }

    /// Takes effect at the start of the next frame.
    pub fn go(&mut self, screen: Screen, menu: Menu) {
        NextState::set_if_neq(&mut self.next_screen, screen);
        self.open(menu);
    }

    pub fn open(&mut self, menu: Menu) {
        NextState::set_if_neq(&mut self.next_menu, menu);
    }

    /// One step out, as Esc takes.
    pub fn back(&mut self) {
        self.open(match (self.screen(), self.menu()) {
            (_, Menu::Controls) => Menu::Settings,
            (Screen::Title, _) => Menu::Main,
            (Screen::Game, Menu::Settings) => Menu::Pause,
            _ => Menu::None,
        });
    }
}
