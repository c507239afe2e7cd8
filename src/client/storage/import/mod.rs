//! Merges an export with what is stored here. It takes nothing away, and doing it twice changes
//! nothing, so it can be stopped at any point.

mod files;
mod games;
mod report;

use bevy::prelude::*;
use meridian_app::{FrameSystems, LongWork, Notify};
use meridian_words::{Phrase, tr};

use self::games::Proof;
pub use self::report::ImportReport;
use self::report::Tally;
use crate::{Export, Saves, Settings};

pub fn plugin(app: &mut App) {
    if let Some(export) = Export::of_earlier_release(app.world().resource()) {
        app.world_mut().spawn(Import::from(export));
    }
    app.add_systems(Update, (begin_import, import_games).chain().in_set(FrameSystems::Import));
}

/// An entity of its own until it is done.
#[derive(Component)]
#[require(Name::new("Import"), LongWork::new(Phrase::new("shell-work-import")))]
pub struct Import {
    /// What is still to be merged. Games are taken from the ends of its lists.
    export: Export,
    /// How many games it held, once it has begun.
    games_at_start: Option<usize>,
    proof: Option<Proof>,
    tally: Tally,
}

/// Stored curves may have changed.
#[derive(Event)]
pub struct Imported;

impl From<Export> for Import {
    fn from(export: Export) -> Self {
        Self { export, games_at_start: None, proof: None, tally: default() }
    }
}

/// Merges all but the games, which take too long for one frame. Imports run one at a time.
fn begin_import(
    mut commands: Commands,
    mut imports: Query<(Entity, &mut Import)>,
    mut saves: Saves,
    mut settings: ResMut<Settings>,
) {
    let Some((entity, import)) = imports.iter_mut().next() else { return };
    if import.games_at_start.is_some() {
        return;
    }
    let import = import.into_inner();
    let shares = match files::share_among_features(&mut import.export, &saves.storage) {
        Ok(shares) => shares,
        Err(refusal) => {
            commands.notify(refusal);
            commands.entity(entity).despawn();
            return;
        }
    };

    import.games_at_start = Some(import.games_left());
    // Results are taken from the end, and should arrive in the order in which they were won.
    import.export.progress.wins.reverse();
    import.tally.kept_settings = settings.merge(&import.export.settings);
    // If this cannot be stored, `import_games` finds the same and says so.
    saves.progress.update_with(&mut saves.storage, |progress, storage| {
        progress.merge(&import.export.progress);
        files::merge_unclaimed(&import.export, &mut import.tally, storage);
    });

    commands.queue(move |world: &mut World| {
        let reports = files::merge_shares(shares, world);
        if let Some(mut import) = world.get_mut::<Import>(entity) {
            import.tally.add_features(reports);
        }
    });
    commands.trigger(Imported);
}

fn import_games(mut commands: Commands, mut imports: Query<(Entity, &mut Import, &mut LongWork)>, mut saves: Saves) {
    let Some((entity, mut import, mut work)) = imports.iter_mut().next() else { return };
    let Some(games_at_start) = import.games_at_start else { return };

    let is_stored = saves.progress.update_with(&mut saves.storage, |progress, storage| {
        for _ in meridian_platform::slices_for_a_frame() {
            if import.games_left() == 0 {
                break;
            }
            import.work_on_games(progress, storage);
        }
    });
    let proved = import.proof.as_ref().map_or(0.0, Proof::progress);
    work.share = 1.0 - (import.games_left() as f32 - proved) / games_at_start.max(1) as f32;

    if !is_stored || saves.progress.has_unstored_wins() {
        commands.notify(tr!("storage-import-not-stored"));
        commands.entity(entity).despawn();
    } else if import.games_left() == 0 {
        for line in import.tally.lines() {
            commands.notify(line);
        }
        if import.tally.left_out.is_empty() {
            import.export.sources.iter().for_each(|source| saves.storage.store.remove(source));
        }
        commands.entity(entity).despawn();
    }
}
