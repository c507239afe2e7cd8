//! Behind the title the bot plays the player's latest level, on one seed after another.

use bevy::prelude::*;

use crate::client::app::states::{FrameSystems, Menu, Screen};
use crate::client::game::{Exhibit, Playback, ViewReset};
use crate::client::platform::solver_task::SolverTask;
use crate::client::storage::{Progress, Settings};
use crate::client::view::camera::CoveredArea;
use crate::generate::Generator;
use crate::rules::Snapshot;
use crate::solver::{Bot, Outcome, Pace};
use crate::tick::Tick;

pub fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>();
    // Those two show the landscape that is being chosen.
    let is_free = not(in_state(Menu::NewGame)).and_then(not(in_state(Menu::Classic)));
    app.add_systems(
        Update,
        (play_backdrop.run_if(is_free), make_room).in_set(FrameSystems::Play).run_if(in_state(Screen::Title)),
    );
    app.add_systems(OnEnter(Screen::Title), start_over)
        .add_systems(OnExit(Menu::NewGame), start_over)
        .add_systems(OnExit(Menu::Classic), start_over);
    app.add_systems(OnExit(Screen::Title), |mut covered: ResMut<CoveredArea>| *covered = default());
}

#[derive(Resource, Default)]
struct Backdrop {
    seed: u64,
    is_laid: bool,
    bot: Option<SolverTask<Outcome>>,
    seconds: f32,
}

fn start_over(mut backdrop: ResMut<Backdrop>) {
    backdrop.is_laid = false;
}

fn make_room(window: Single<&Window>, mut covered: ResMut<CoveredArea>) {
    covered.0 = vec2(if window.width() > window.height() { 0.3 } else { 0.0 }, 0.0);
}

fn play_backdrop(
    (progress, settings, time): (Res<Progress>, Res<Settings>, Res<Time>),
    mut backdrop: ResMut<Backdrop>,
    mut exhibit: ResMut<Exhibit>,
    mut cuts: MessageWriter<ViewReset>,
) {
    if !backdrop.is_laid {
        // Far from the seeds that the campaign takes, so that it gives nothing away.
        let seed = backdrop.seed.max(1000) + 1;
        *backdrop = Backdrop { seed, ..default() };
        let Ok(made) =
            Generator::default().level(&default(), progress.opened.max(crate::difficulty::Level::clamped(8)), seed)
        else {
            return;
        };
        let start = Snapshot::at_start(&made.landscape);
        (backdrop.bot, backdrop.is_laid) = (Some(SolverTask::new(Bot::new(&start, Pace::clamped(1.5)))), true);
        exhibit.0 = Some(Playback::still(start));
        cuts.write(ViewReset);
    }
    let Some(playback) = &mut exhibit.0 else { return };
    match backdrop.bot.as_mut().map(SolverTask::answer) {
        Some(None) => {}
        Some(Some(outcome)) => {
            (*playback, backdrop.bot) =
                (Playback::new(playback.game().snapshot(), outcome.commands, outcome.duration), None)
        }
        None if settings.reduce_motion => {}
        None => {
            backdrop.seconds += time.delta_secs();
            playback.wind_to(Tick::from_seconds(backdrop.seconds.into()));
            backdrop.is_laid = f64::from(backdrop.seconds) < playback.span().1.seconds() + 6.0;
        }
    }
}
