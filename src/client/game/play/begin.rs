//! Starts, restarts and resumes games.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Opening, saves};
use crate::client::app::notices::Notices;
use crate::client::app::states::{Flow, FrameSystems, Menu, Screen, Scripted};
use crate::client::game::tutorial::Tutorial;
use crate::client::game::{Beacon, Exhibit, GameMode, Play, StartGame, ViewOptions, ViewReset};
use crate::client::platform::solver_task::SolverTask;
use crate::client::storage::{Difficulty, Progress, Settings, Storage, save_file};
use crate::console::Session;
use crate::difficulty::{Curves, Level, Preset};
use crate::generate::Generator;
use crate::record::Playthrough;
use crate::rules::{Landscape, Origin};
use crate::solver::FairSeed;

pub fn plugin(app: &mut App) {
    let tuned = app.world_mut().resource_mut::<Storage>().load(CampaignCurves::FILE).unwrap_or_default();
    app.insert_resource(CampaignCurves { tuned, given: None }).init_resource::<SetAside>();
    app.add_systems(
        Update,
        (prepare.run_if(resource_exists::<Preparation>), begin).chain().in_set(FrameSystems::Decide),
    );
    app.add_systems(OnExit(Menu::Preparing), |mut commands: Commands| commands.remove_resource::<Preparation>());
    app.add_systems(OnEnter(Screen::Game), end_exhibit);
}

#[derive(Resource)]
pub struct CampaignCurves {
    tuned: Curves,
    /// By `--curves` or a link. They hold for this run only.
    pub given: Option<Curves>,
}

impl CampaignCurves {
    const FILE: &str = "campaign-curves.toml";

    pub fn difficulty(&self, settings: &Settings) -> Difficulty {
        if self.given.is_some() { Difficulty::Tuned } else { settings.difficulty }
    }

    pub fn curves(&self, settings: &Settings) -> &Curves {
        self.given.as_ref().unwrap_or_else(|| match settings.difficulty {
            Difficulty::Gentle => Preset::Gentle.curves(),
            Difficulty::Standard => Preset::Standard.curves(),
            Difficulty::Brutal => Preset::Brutal.curves(),
            Difficulty::Tuned => &self.tuned,
        })
    }

    pub fn adopt(&mut self, curves: &Curves, settings: &mut Settings, storage: &mut Storage) {
        self.given = None;
        settings.difficulty = match curves.preset() {
            Some(Preset::Gentle) => Difficulty::Gentle,
            Some(Preset::Standard) => Difficulty::Standard,
            Some(Preset::Brutal) => Difficulty::Brutal,
            None => {
                self.tuned = curves.clone();
                storage.save(Self::FILE, curves);
                Difficulty::Tuned
            }
        };
    }
}

/// The game that was in hand before a trial from the tuning panel.
#[derive(Resource, Default)]
pub struct SetAside(pub Option<Play>);

/// The search for a seed on which a level can be won.
#[derive(Resource)]
pub struct Preparation {
    pub level: Level,
    /// No seed could be proved, and the player must choose.
    pub has_failed: bool,
    pub search: SolverTask<Option<u64>>,
}

fn prepare(mut preparation: ResMut<Preparation>, mut begin: MessageWriter<StartGame>) {
    let Some(fair_seed) = preparation.search.answer() else { return };
    preparation.has_failed = fair_seed.is_none();
    if let Some(seed) = fair_seed {
        begin.write(StartGame::Named(Origin::Level { level: preparation.level, seed }));
    }
}

/// Everything that a change of game touches.
#[derive(SystemParam)]
struct Table<'w, 's> {
    commands: Commands<'w, 's>,
    flow: Flow<'w>,
    play: ResMut<'w, Play>,
    set_aside: ResMut<'w, SetAside>,
    view: ResMut<'w, ViewOptions>,
    exhibit: ResMut<'w, Exhibit>,
    cuts: MessageWriter<'w, ViewReset>,
    scripted: Option<Res<'w, Scripted>>,
}

impl Table<'_, '_> {
    fn lay(&mut self, play: Play) {
        let is_trial = play.mode == GameMode::Trial;
        let earlier = std::mem::replace(&mut *self.play, play);
        self.set_aside.0 = if is_trial { self.set_aside.0.take().or(Some(earlier)) } else { None };
        self.enter();
    }

    fn enter(&mut self) {
        let origin = self.play.session.game().origin();
        let has_opening = self.scripted.is_none() && !matches!(origin, Origin::Lesson(_));
        *self.view = ViewOptions { retro: self.view.retro, map: has_opening, ..default() };
        self.commands.remove_resource::<Opening>();
        if has_opening {
            self.commands.init_resource::<Opening>();
        }
        self.commands.insert_resource(Tutorial::at_start_of(origin));
        self.commands.insert_resource(Beacon(None));
        self.exhibit.0 = None;
        self.cuts.write(ViewReset);
        self.flow.go(Screen::Game, Menu::None);
    }
}

fn begin(
    mut requests: MessageReader<StartGame>,
    mut table: Table,
    (campaign, settings): (Res<CampaignCurves>, Res<Settings>),
    (mut storage, mut progress, mut notices): (ResMut<Storage>, ResMut<Progress>, ResMut<Notices>),
) {
    let Some(request) = requests.read().last() else { return };
    saves::save(&table.play, &mut storage, &mut progress);
    let (curves, difficulty) = (campaign.curves(&settings), campaign.difficulty(&settings));
    let start =
        |landscape: &Landscape, mode| Play { session: Session::new(curves.clone(), landscape), mode, difficulty };
    match *request {
        StartGame::Level(level) => {
            let search = SolverTask::new(FairSeed::new(curves, level, 0));
            table.commands.insert_resource(Preparation { level, has_failed: false, search });
            table.flow.open(Menu::Preparing);
        }
        StartGame::Named(origin) => match Generator::default().landscape(curves, origin) {
            Ok(landscape) if matches!(origin, Origin::Lesson(_)) => table.lay(start(&landscape, GameMode::None)),
            Ok(landscape) => table.lay(start(&landscape, GameMode::Campaign)),
            Err(unplayable) => {
                notices.say(unplayable);
                table.flow.go(Screen::Title, Menu::Main);
            }
        },
        StartGame::Saved(unfinished) => match storage.load(&save_file(unfinished.origin)) {
            Some(record) => {
                let mut play = Play { mode: GameMode::Campaign, difficulty: unfinished.difficulty, ..default() };
                play.session.resume(record);
                table.lay(play);
            }
            None => {
                notices.say(format!("The saved game of {} could not be opened.", unfinished.origin));
                progress.update(&mut storage, |progress| progress.unfinished.retain(|other| *other != unfinished));
            }
        },
        StartGame::Trial(ref landscape) => table.lay(start(landscape, GameMode::Trial)),
        StartGame::AfterTrial => match table.set_aside.0.take() {
            Some(play) if play.mode == GameMode::Campaign => table.lay(play),
            _ => table.flow.go(Screen::Title, Menu::Main),
        },
        StartGame::Again => {
            let first = table.play.session.playthrough().first().clone();
            table.play.session.start(Playthrough::starting_at(first));
            table.enter();
        }
    }
}

fn end_exhibit(mut exhibit: ResMut<Exhibit>, mut cuts: MessageWriter<ViewReset>) {
    exhibit.0 = None;
    cuts.write(ViewReset);
}
