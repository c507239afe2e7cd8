//! The order of a frame. Between its two halves Bevy changes the states and runs the fixed ticks, and
//! after them egui draws the interface.

use bevy::ecs::schedule::{InternedSystemSet, ScheduleLabel, SingleThreadedExecutor};
use bevy::ecs::system::ScheduleSystem;
use bevy::input::InputSystems;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::{EguiPreUpdateSet, EguiPrimaryContextPass};
use meridian_platform::PlatformSystems;

pub fn plugin(app: &mut App) {
    // Bevy has made the others already.
    for label in [Update.intern(), FixedUpdate.intern(), EguiPrimaryContextPass.intern()] {
        app.init_schedule(label);
    }
    run_on_one_thread(app.world_mut());
    order_start_systems(app);
    order_frame_systems(app);
}

fn order_start_systems(app: &mut App) {
    use StartSystems::*;
    let sets = (PlatformSystems, Input, Navigate, Games, Features, Previews, MarkGames, Enforce);
    app.configure_sets(PreUpdate, sets.chain().after(InputSystems).after(EguiPreUpdateSet::BeginPass));
}

fn order_frame_systems(app: &mut App) {
    use FrameSystems::*;
    let playing = (Menus, Console, Look, Play, Drive, Replay, Report, React, Features, Import, Save, Workshops);
    let showing = (Camera, Scene, Sound, Hud, HudFeatures);
    app.configure_sets(Update, (playing.chain(), showing.chain()).chain());
}

/// Our systems run in a fixed order and nearly all are short, so handing each to another thread costs more than
/// it does. Drawing and long work still have threads of their own.
pub fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// The phases of `PreUpdate`. What the last frame asked for is done here, so the screen, the menu and the
/// games all change together.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StartSystems {
    /// Devices become controls.
    Input,
    Navigate,
    /// Games to play or to watch are started, and those that were left are saved and despawned.
    Games,
    /// Screens ask for the land that they are to show. Use [`AddInTurn`] here.
    Features,
    /// The previews that were asked for are started.
    Previews,
    /// Which game is shown, and whose clocks run.
    MarkGames,
    /// Controls that the shown game's policy refuses are taken away.
    Enforce,
}

/// The phases of `Update`. Writers come before readers.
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
    /// Features advance the games whose clocks they drive. Use [`AddInTurn`] here.
    Drive,
    /// Watched games are wound, and take what the solver has found.
    Replay,
    /// Each game's events become messages.
    Report,
    /// Hints and results follow from the events.
    React,
    /// Features react to the events in their turn. Use [`AddInTurn`] here.
    Features,
    Import,
    Save,
    /// Workshops change their drafts. Use [`AddInTurn`] here.
    Workshops,
    Camera,
    /// The picture is made to match.
    Scene,
    Sound,
    /// The HUD's words are chosen.
    Hud,
    /// Features offer words for the HUD. Use [`AddInTurn`] here.
    HudFeatures,
}

/// Orders the systems of plugins that do not know each other.
pub trait AddInTurn {
    /// Runs these systems one after another, and after all that were added in turn to the same phase before them.
    /// So the list of plugins settles the order, and nothing is left to chance.
    fn add_in_turn<M>(
        &mut self,
        schedule: impl ScheduleLabel,
        phase: impl SystemSet,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Turn(usize);

#[derive(Resource, Default)]
struct Turns {
    count: usize,
    latest_in_phase: HashMap<InternedSystemSet, Turn>,
}

impl AddInTurn for App {
    fn add_in_turn<M>(
        &mut self,
        schedule: impl ScheduleLabel,
        phase: impl SystemSet,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let schedule = schedule.intern();
        let mut turns = self.world_mut().get_resource_or_init::<Turns>();
        turns.count += 1;
        let turn = Turn(turns.count);
        if let Some(previous) = turns.latest_in_phase.insert(phase.intern(), turn) {
            self.configure_sets(schedule, turn.after(previous));
        }
        self.configure_sets(schedule, turn.in_set(phase));
        self.add_systems(schedule, systems.chain().in_set(turn))
    }
}
