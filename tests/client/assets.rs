//! With the watcher on, as the `dev` feature has it, saving a file in `assets/` changes the running game.

use std::fs;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};
use meridian::Launch;
use meridian_app::assets::WatchedAssets;
use meridian_core::rules::Kind;
use meridian_view::modern::{Crowd, LandMesh, SceneInputs, SceneTextures};
use meridian_view::retro::RetroTables;
use tempfile::{TempDir, tempdir};

use super::{Client, level_1};

/// Level 1 is in this world.
const CHALK: &str = "worlds/chalk.toml";
const BOULDER: &str = "models/boulder.toml";

/// A folder for what the game stores, with a copy of `assets/` in it.
struct Workspace {
    folder: TempDir,
}

impl Workspace {
    fn new() -> Self {
        let folder = tempdir().unwrap();
        for (path, text) in meridian_assets::FILES {
            let file = folder.path().join("assets").join(path);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, text).unwrap();
        }
        Self { folder }
    }

    fn play_level_1(&self, extra_plugin: fn(&mut App)) -> Client {
        let mut app = App::new();
        app.insert_resource(WatchedAssets { folder: self.folder.path().join("assets") });
        let launch = Launch { landscape: Some(level_1()), ..default() };
        let mut client = Client::open_in(app, self.folder.path(), launch, extra_plugin);
        client.begin();
        client
    }

    /// Saves the built-in file with one change, as many editors do: by putting a new file in its place.
    fn edit(&self, path: &str, old: &str, new: &str) {
        let text = meridian_assets::text(path).unwrap();
        assert!(text.contains(old), "{path} has no {old}");
        let file = self.folder.path().join("assets").join(path);
        let draft = file.with_extension("new");
        fs::write(&draft, text.replace(old, new)).unwrap();
        fs::rename(draft, file).unwrap();
    }
}

impl Client {
    /// The watcher keeps its own time, so this cannot count frames.
    #[track_caller]
    fn await_reload(&mut self, is_so: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_so(self) {
            assert!(began.elapsed() < Duration::from_secs(90), "the change was never seen");
            self.frames(1);
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    fn land_has_pure_red(&self) -> bool {
        let mut colours = self.shown::<LandMesh>().0.iter().map(|vertex| vertex.colour);
        colours.any(|[red, green, blue, _]| red > 0.0 && green == 0.0 && blue == 0.0)
    }

    fn texture(&self, image: &Handle<Image>) -> Vec<u8> {
        self.get::<Assets<Image>>().get(image).unwrap().data.clone().unwrap()
    }

    fn height_of_mesh(&self, kind: Kind) -> f32 {
        let Crowd { models, model_ranges, .. } = self.shown();
        model_ranges[kind as usize].clone().map(|vertex| models[vertex as usize].position[1]).fold(0.0, f32::max)
    }
}

#[test]
fn saving_a_world_changes_the_colours_and_the_light_of_a_paused_game() {
    let workspace = Workspace::new();
    let mut client = workspace.play_level_1(|_| {});
    client.tap(KeyCode::Escape);
    client.frames(60);
    for is_focused in [true, false] {
        assert_eq!(client.get::<WinitSettings>().update_mode(is_focused), UpdateMode::Continuous);
    }

    assert!(!client.land_has_pure_red());
    workspace.edit(CHALK, "#c9d28a", "#ff0000");
    client.await_reload(Client::land_has_pure_red);

    let shadows = |client: &Client| client.texture(&client.get::<SceneTextures>().light);
    let at_dawn = shadows(&client);
    workspace.edit(CHALK, "height = [13, 19]", "height = [70, 70]");
    client.await_reload(|client| client.shown::<SceneInputs>().toward_sun.y > 0.9);
    assert!(shadows(&client) != at_dawn);
}

#[test]
fn saving_a_model_changes_it_in_both_views() {
    let workspace = Workspace::new();
    let mut client = workspace.play_level_1(|_| {});
    client.tap(KeyCode::Tab);
    let retro_triangles = |client: &Client| client.texture(&client.one::<RetroTables>().triangles);
    let before = retro_triangles(&client);
    assert_eq!(client.height_of_mesh(Kind::Boulder), 0.5);

    workspace.edit(BOULDER, "0.37, 0.5]", "0.37, 2]");
    client.await_reload(|client| client.height_of_mesh(Kind::Boulder) == 2.0);
    assert!(retro_triangles(&client) != before);
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_the_last_good_one_stays() {
    let workspace = Workspace::new();
    let mut client = workspace.play_level_1(|_| {});
    workspace.edit(BOULDER, "0.37, 0.5]", "0.37, 2]");
    client.await_reload(|client| client.height_of_mesh(Kind::Boulder) == 2.0);

    let mistakes = [
        (BOULDER, "[0, 1, 9, 8]", "[0, 1, 9, 99]", "a face names point 99"),
        (CHALK, "zenith", "zenit", "line 4: unknown field `zenit`"),
        (CHALK, "steps_in_a_bar = 8", "steps_in_a_bar = 0", "music.steps_in_a_bar must be from 1 to 64"),
        ("sounds/modern/scanners.toml", "peak = -6", "peak = 6", "`"),
        ("sounds/modern/music.toml", "[instruments.pad]", "[instruments.pad", "line 6"),
    ];
    for (path, old, new, cause) in mistakes {
        workspace.edit(path, old, new);
        client.await_reload(|client| client.was_told(&format!("assets/{path}: {cause}")));
    }
    assert!(client.was_told("peak must be from -60 to 0, not 6"));
    assert_eq!(client.height_of_mesh(Kind::Boulder), 2.0);

    workspace.edit(BOULDER, "0.37, 0.5]", "0.37, 1]");
    client.await_reload(|client| client.height_of_mesh(Kind::Boulder) == 1.0);
}

#[cfg(target_os = "linux")]
mod heard {
    use bevy_kira_audio::{AudioInstance, AudioSource};

    use super::*;
    use crate::sound::{LOOPS, NULL_DEVICE, with_alsa_config};

    /// No built-in sound is as long as any that these edits ask for.
    fn has_sound_lasting(client: &Client, seconds: f64) -> bool {
        let mut sources = client.get::<Assets<AudioSource>>().iter();
        sources.any(|(_, source)| (source.sound.duration().as_secs_f64() - seconds).abs() < 1e-3)
    }

    /// The line that gives the length of the recipe under this heading, with the heading.
    fn length_line(path: &str, heading: &str) -> String {
        let text = meridian_assets::text(path).unwrap();
        let recipe = &text[text.find(heading).unwrap()..];
        recipe.lines().take(2).collect::<Vec<_>>().join("\n")
    }

    fn loops(client: &Client) -> Vec<Entity> {
        let is_loop = |&entity: &Entity| client.app.world().get::<Name>(entity).unwrap().as_str() == "Ambience";
        client.all::<Name>().into_iter().filter(is_loop).collect()
    }

    #[test]
    fn saving_a_sound_changes_the_effects_the_ambience_and_the_music() {
        const NAME: &str = "assets::heard::saving_a_sound_changes_the_effects_the_ambience_and_the_music";
        with_alsa_config(NULL_DEVICE, NAME, || {
            let workspace = Workspace::new();
            let mut client = workspace.play_level_1(meridian_audio::with_device);
            client.until(|client| loops(client).len() == LOOPS);
            let old_loops = loops(&client);
            let edits = [
                ("sounds/modern/scanners.toml", "[sound.creak]", 1.234),
                ("sounds/modern/ambience.toml", "[sound.wind]", 2.345),
                ("sounds/modern/music.toml", "[instruments.harp]", 3.456),
            ];
            for (path, heading, seconds) in edits {
                assert!(!has_sound_lasting(&client, seconds));
                workspace.edit(path, &length_line(path, heading), &format!("{heading}\nseconds = {seconds}"));
                client.await_reload(|client| has_sound_lasting(client, seconds));
            }

            // The wind alone has begun again, and its old loop has stopped.
            let kept = loops(&client).into_iter().filter(|entity| old_loops.contains(entity)).count();
            assert_eq!([kept, loops(&client).len()], [LOOPS - 1, LOOPS]);
            client.enter("set music_volume 0");
            client.await_reload(|client| client.get::<Assets<AudioInstance>>().len() == LOOPS);
        });
    }
}
