//! What a game allows. Controls, navigation and menus read a game's [`Policy`], and never ask what kind of game it is.

use bevy::prelude::*;
use meridian_words::Phrase;
use strum::{EnumCount, VariantArray};

use super::{Menu, Screen};

/// The game that the controls reach. There is one at most.
#[derive(Component)]
pub struct ActiveGame;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Policy {
    pub role: Role,
    /// For each tool that the game does without, what to tell a player who reaches for it.
    pub refusals: [Option<Phrase>; Tool::COUNT],
    pub saving: Saving,
    pub earnings: Earnings,
    pub clock: Clock,
    pub pausing: Pausing,
    pub leaving: Leaving,
    pub presentation: Presentation,
    pub opening: OpeningShot,
    /// A word that stays beside the landscape's name, so that nobody takes the game for an ordinary one.
    pub label: Option<Phrase>,
    /// Whether the keys that have not been learned yet are shown in play.
    pub teaches_keys: bool,
    pub has_music: bool,
}

/// Something that a game may do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Tool {
    /// Absorbing, building and moving.
    Actions,
    /// The marks on the squares that are in reach.
    Reach,
    /// The marks that tell where and when a robot would be seen, and the picture of a death's cause.
    DangerMarks,
    Map,
    /// Changing between the modern view and the 1986 view, and the latter's width.
    Views,
    Hints,
    /// Going back in time or skipping ahead in it, and handing over to the bot.
    Rewind,
    Restart,
    /// The screens on which land is worked on, such as the tuning panel.
    Workshops,
    /// Looking and aiming by console commands.
    Autopilot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It becomes the [`ActiveGame`].
    Played,
    /// It is watched on a time line.
    Replayed,
    /// It is looked at from above, behind a menu or beside a panel.
    Previewed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    /// It is one of the player's saved games, which *Continue* opens.
    WithProgress,
    /// It is kept only so that reloading the page comes back to it.
    ForReload,
    Never,
}

/// What a win is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Earnings {
    /// It can be a best result, and opens what follows it.
    Counted,
    /// It has the usual result, which gives this reason why it does not count.
    Withheld(Phrase),
    /// The game has no result, or its feature shows one of its own.
    NoResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// Bevy's fixed step advances it.
    Own,
    /// Its feature advances it.
    Driven,
}

/// What becomes of the game's time while a menu is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pausing {
    Stops,
    GoesOn { heading: Phrase },
}

/// The way out of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leaving {
    /// The line in the menus that leaves it.
    pub label: Phrase,
    /// What leaving would lose. While there is a warning, every way of leaving asks first.
    pub warning: Option<Phrase>,
    /// Whether the game that was in hand before this one waits for it to end.
    pub returns_to_earlier_game: bool,
    /// The menus that are then opened, over that game or the title.
    pub through_menus: &'static [Menu],
    /// The workshop that is opened last of all.
    pub to_workshop: Option<Screen>,
}

/// The view that a game is seen in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presentation {
    /// The one last used, and a change holds for the next game too.
    Preferred,
    /// The one last used, and a change holds for this game alone.
    Borrowed,
    /// The modern view alone.
    Modern,
    /// The original's narrow letterbox, which pans as slowly as it did.
    Original,
}

/// What a game that is played shows first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningShot {
    /// The map, with the clock waiting for a moment or a press.
    Waits,
    /// The map, until the game's feature or the player closes it.
    Map,
    None,
}

impl Leaving {
    pub const TO_TITLE: Self = Self {
        label: Phrase::new("shell-to-title"),
        warning: None,
        returns_to_earlier_game: false,
        through_menus: &[],
        to_workshop: None,
    };
}

impl Policy {
    /// A game that is played for keeps, with every tool. Other policies are written as changes to it.
    pub const USUAL: Self = Self {
        role: Role::Played,
        refusals: [None; Tool::COUNT],
        saving: Saving::WithProgress,
        earnings: Earnings::Counted,
        clock: Clock::Own,
        pausing: Pausing::Stops,
        leaving: Leaving::TO_TITLE,
        presentation: Presentation::Preferred,
        opening: OpeningShot::Waits,
        label: None,
        teaches_keys: false,
        has_music: true,
    };

    /// `reason` is a clause with no capital and no full stop.
    pub const fn without(mut self, mut tools: &[Tool], reason: Phrase) -> Self {
        // A constant function cannot use an iterator.
        while let [tool, rest @ ..] = tools {
            self.refusals[*tool as usize] = Some(reason);
            tools = rest;
        }
        self
    }

    /// Why the tool cannot be used, if it cannot.
    pub fn refusal(&self, tool: Tool) -> Option<Phrase> {
        self.refusals[tool as usize]
    }

    pub fn allows(&self, tool: Tool) -> bool {
        self.refusal(tool).is_none()
    }
}
