//! The order of a frame. Between its two halves Bevy changes the states and runs the fixed ticks, and
//! after them egui draws the interface.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy_egui::{EguiPreUpdateSet, EguiPrimaryContextPass};
use meridian_platform::PlatformSystems;

pub fn plugin(app: &mut App) {
    run_on_one_thread(app);
    {
        use StartSystems::*;
        let sets =
            (PlatformSystems, Input, Navigate, Games, ChooseBackdrop, ChooseTuned, ChooseEdited, Previews, MarkGames);
        app.configure_sets(PreUpdate, sets.chain().after(InputSystems).after(EguiPreUpdateSet::BeginPass));
    }
    use FrameSystems::*;
    let sets = (
        Menus, Console, Look, Play, Race, Replay, Report, React, Import, Save, Tuning, Editor, Camera, Scene, Sound,
        Hud,
    );
    app.configure_sets(Update, sets.chain());
}

/// Our systems run in a fixed order and nearly all are short, so handing each to another thread costs more than
/// it does. Drawing and long work still have threads of their own.
fn run_on_one_thread(app: &mut App) {
    // Bevy has made the others already.
    for label in [Update.intern(), FixedUpdate.intern(), EguiPrimaryContextPass.intern()] {
        app.init_schedule(label);
    }
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// In `PreUpdate`. What the last frame asked for is done here, so the screen, the menu and the games
/// all change together.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StartSystems {
    /// Devices become controls.
    Input,
    Navigate,
    /// Games to play or to watch are started, and those that were left are saved and despawned.
    Games,
    /// The title asks for a game to show behind it.
    ChooseBackdrop,
    /// The tuning panel asks for the landscape that its curves make.
    ChooseTuned,
    /// The editor asks for its draft.
    ChooseEdited,
    /// The games that were asked for are spawned.
    Previews,
    /// Which game is shown, and whose clocks run.
    MarkGames,
}

/// In `Update`. Writers come before readers.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// Keys and files ask for other screens and views.
    Menus,
    /// Typed lines and scripts are carried out.
    Console,
    /// Devices turn the gaze, and the sights find their square.
    Look,
    /// Presses become commands.
    Play,
    /// A race hears from its room, and is rolled back and on.
    Race,
    /// Watched games are wound, and take what the solver has found.
    Replay,
    /// Each game's events become messages.
    Report,
    /// Lessons, hints and results follow from them.
    React,
    Import,
    Save,
    Tuning,
    Editor,
    Camera,
    /// The picture is made to match.
    Scene,
    Sound,
    Hud,
}
