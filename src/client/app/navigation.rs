//! Where the player is, and the one stack of places that Esc and every *Back* return through.

use bevy::prelude::*;
use meridian_platform::FileKind;

use super::StartSystems;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_sub_state::<Menu>().init_resource::<ReturnStack>().add_message::<Navigate>();
    app.add_systems(PreUpdate, (navigate.in_set(StartSystems::Navigate), set_states.in_set(StartSystems::MarkGames)));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Game,
    Tuning,
    Editor,
    Replay,
}

impl Screen {
    /// Its land is being worked on, and may change in any frame.
    pub fn is_workshop(self) -> bool {
        matches!(self, Self::Tuning | Self::Editor)
    }
}

/// What lies over the title or a game. One state serves both, since they share five of these.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Title | Screen::Game)]
pub enum Menu {
    None,
    #[default]
    Main,
    /// Every other way into a game.
    Games,
    /// The world map.
    Ascent,
    NewGame,
    Levels,
    Classic,
    Replays,
    /// Made and received landscapes, and what a new one can begin from.
    Create,
    Daily,
    /// Those that have been received, and a place to paste another.
    Challenges,
    /// A win to race.
    Invitation,
    /// A win to send.
    Share,
    Ghosts,
    /// Against model players, and the way to friends.
    Race,
    /// Making a room on a relay, or naming one.
    Friends,
    /// A room that a link names, before anything is contacted.
    RoomInvite,
    /// A room, until its first race begins.
    Lobby,
    Pause,
    Result,
    Ending,
    Settings,
    Controls,
    Console,
    /// The search is proving a level winnable.
    Preparing,
    /// The chosen landscape has a game in progress.
    InProgress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Title(Menu),
    Game(Menu),
    Tuning,
    Editor,
    Replay,
}

impl Place {
    pub const TITLE: Self = Self::Title(Menu::Main);
    pub const PLAYING: Self = Self::Game(Menu::None);

    pub fn screen(self) -> Screen {
        match self {
            Self::Title(_) => Screen::Title,
            Self::Game(_) => Screen::Game,
            Self::Tuning => Screen::Tuning,
            Self::Editor => Screen::Editor,
            Self::Replay => Screen::Replay,
        }
    }

    pub fn menu(self) -> Menu {
        match self {
            Self::Title(menu) | Self::Game(menu) => menu,
            Self::Tuning | Self::Editor | Self::Replay => Menu::None,
        }
    }

    /// What it shows is despawned on leaving it, so there would be nothing to come back to.
    fn is_passing(self) -> bool {
        self == Self::Replay || matches!(self.menu(), Menu::Preparing | Menu::InProgress)
    }
}

/// Asks to be somewhere else. Only starting a game leads into one, or into a replay.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigate {
    /// Over the title or the game, whichever is beneath.
    Menu(Menu),
    Tuning,
    Editor,
    Back,
    /// Leaves any game.
    Title,
}

/// Never empty. The states follow its top.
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
        self.place().screen()
    }

    pub fn menu(&self) -> Menu {
        self.place().menu()
    }

    /// The player has the controls.
    pub fn is_playing(&self) -> bool {
        self.place() == Place::PLAYING
    }

    /// Whether going back leads to a game, and not to the title.
    pub fn is_over_game(&self) -> bool {
        self.0[0] == Place::PLAYING
    }

    /// Whether it is here, or going back leads there.
    pub fn holds(&self, place: Place) -> bool {
        self.0.contains(&place)
    }

    /// What a file is taken for when neither its name nor its text tells.
    pub fn expected_file(&self) -> FileKind {
        match self.place() {
            Place::Tuning => FileKind::Curves,
            Place::Editor | Place::Title(Menu::Create) => FileKind::Landscape,
            _ => FileKind::Record,
        }
    }

    pub fn reset(&mut self, place: Place) {
        self.0 = vec![place];
    }

    /// A place that is already on the stack is returned to, so going back never leads in a circle.
    pub fn open(&mut self, place: Place) {
        let kept = self.0.iter().position(|&earlier| earlier == place || earlier.is_passing());
        self.0.truncate(kept.unwrap_or(self.0.len()));
        self.0.push(place);
    }

    pub fn open_menu(&mut self, menu: Menu) {
        self.0.retain(|place| matches!(place, Place::Title(_) | Place::Game(_)));
        match (self.is_over_game(), menu) {
            // Asked for in the frame in which the game or the title was left.
            (false, Menu::None | Menu::Pause | Menu::Result | Menu::Ending | Menu::Ghosts) => {}
            (
                true,
                Menu::Main
                | Menu::Games
                | Menu::Ascent
                | Menu::NewGame
                | Menu::Levels
                | Menu::Classic
                | Menu::Replays
                | Menu::Create
                | Menu::Daily
                | Menu::Challenges
                | Menu::Race
                | Menu::Friends
                | Menu::RoomInvite
                | Menu::Lobby,
            ) => {}
            (true, _) => self.open(Place::Game(menu)),
            (false, _) => self.open(Place::Title(menu)),
        }
    }
}

pub fn is_playing(stack: Res<ReturnStack>) -> bool {
    stack.is_playing()
}

fn navigate(mut requests: MessageReader<Navigate>, mut stack: ResMut<ReturnStack>) {
    for request in requests.read() {
        match *request {
            Navigate::Menu(menu) => stack.open_menu(menu),
            Navigate::Tuning => stack.open(Place::Tuning),
            Navigate::Editor => stack.open(Place::Editor),
            Navigate::Back if stack.0.len() > 1 => _ = stack.0.pop(),
            Navigate::Back => {}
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
