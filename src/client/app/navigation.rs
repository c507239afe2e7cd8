//! Where the player is, and the one stack of places that Esc and every *Back* return through.

use bevy::prelude::*;
use meridian_platform::FileKind;
use meridian_words::tr;

use super::{ActiveGame, Menu, Notify, Place, Policy, Screen, StartSystems, Tool};

pub fn plugin(app: &mut App) {
    app.insert_state(Screen::TITLE).insert_state(Menu::MAIN);
    app.init_resource::<ReturnStack>().add_message::<Navigate>();
    app.add_systems(PreUpdate, navigate.in_set(StartSystems::Navigate));
    app.add_systems(PreUpdate, set_states.in_set(StartSystems::MarkGames));
}

/// Asks to be somewhere else. Only starting a game leads into one, or into a replay.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigate {
    /// Opens a menu over the title or the game, whichever is beneath.
    Menu(Menu),
    Workshop(Screen),
    Back,
    /// Leaves any game.
    Title,
}

/// The places that going back leads through. It is never empty, and the states follow its top.
#[derive(Resource)]
pub struct ReturnStack(Vec<Place>);

impl Default for ReturnStack {
    fn default() -> Self {
        Self(vec![Place::TITLE])
    }
}

impl ReturnStack {
    pub fn place(&self) -> Place {
        self.0[self.0.len() - 1]
    }

    pub fn screen(&self) -> Screen {
        self.place().screen
    }

    pub fn menu(&self) -> Menu {
        self.place().menu
    }

    /// Whether the player has the controls.
    pub fn is_playing(&self) -> bool {
        self.place() == Place::PLAYING
    }

    /// Whether going back leads to a game, and not to the title.
    pub fn is_over_game(&self) -> bool {
        self.0[0] == Place::PLAYING
    }

    /// Whether this menu is open, or going back leads to it.
    pub fn holds(&self, menu: Menu) -> bool {
        self.0.iter().any(|place| place.menu == menu)
    }

    /// What a file is taken for when neither its name nor its text tells.
    pub fn expected_file(&self) -> FileKind {
        self.place().expected_file()
    }

    pub fn reset(&mut self, place: Place) {
        self.0 = vec![place];
    }

    /// A place that is already on the stack is returned to, so going back never leads in a circle.
    pub fn open(&mut self, place: Place) {
        if let Some(first_to_go) = self.0.iter().position(|&earlier| earlier == place || earlier.is_passing()) {
            self.0.truncate(first_to_go);
        }
        self.0.push(place);
    }

    /// A menu may be asked for in the frame in which its screen was left, and is then not opened.
    pub fn open_menu(&mut self, menu: Menu) {
        self.0.retain(|place| place.screen.has_menus());
        let screen = self.0[0].screen;
        if menu.can_lie_over(screen) {
            self.open(Place { screen, menu });
        }
    }

    fn go_back(&mut self) {
        if self.0.len() > 1 {
            self.0.pop();
        }
    }
}

pub fn is_playing(stack: Res<ReturnStack>) -> bool {
    stack.is_playing()
}

/// Goes where the player asks, as far as the policy of the game in hand allows.
fn navigate(
    mut commands: Commands,
    mut requests: MessageReader<Navigate>,
    mut stack: ResMut<ReturnStack>,
    active: Option<Single<&Policy, With<ActiveGame>>>,
) {
    for &request in requests.read() {
        let policy = active.as_deref().filter(|_| stack.is_over_game());
        match request {
            Navigate::Menu(menu) => stack.open_menu(menu),
            Navigate::Workshop(screen) => match policy.and_then(|policy| policy.refusal(Tool::Workshops)) {
                Some(reason) => commands.notify(tr!("shell-cannot-open", reason = reason)),
                None => stack.open(Place::on(screen)),
            },
            Navigate::Back => stack.go_back(),
            Navigate::Title if policy.is_some_and(|policy| policy.leaving.warning.is_some()) => {
                stack.open_menu(Menu::LEAVING);
            }
            Navigate::Title => stack.reset(Place::TITLE),
        }
    }
}

fn set_states(stack: Res<ReturnStack>, mut screen: ResMut<NextState<Screen>>, mut menu: ResMut<NextState<Menu>>) {
    if stack.is_changed() {
        NextState::set_if_neq(&mut screen, stack.screen());
        NextState::set_if_neq(&mut menu, stack.menu());
    }
}
