//! Keeps the language in use in step with the setting.

use bevy::prelude::*;
use meridian_words::{Catalogue, Language};

use crate::Settings;

pub fn plugin(app: &mut App) {
    let system = Language::best_for(meridian_platform::wanted_languages());
    app.insert_resource(SpokenLanguage { system, catalogue: Catalogue::english() });
    app.add_systems(First, follow_setting);
    // The other plugins may have something to say as they start.
    app.world_mut().run_system_cached(follow_setting).ok();
}

/// It counts as changed only when the words on the screen do.
#[derive(Resource)]
pub struct SpokenLanguage {
    /// The one that the system or the browser asks for.
    pub system: &'static Language,
    catalogue: &'static Catalogue,
}

impl SpokenLanguage {
    pub fn language(&self) -> &'static Language {
        self.catalogue.language
    }
}

/// In a page the earlier language stays until the new one has been fetched.
fn follow_setting(settings: Res<Settings>, mut spoken: ResMut<SpokenLanguage>) {
    let wanted = Language::named(&settings.language).unwrap_or(spoken.system);
    if wanted != spoken.language() {
        let fetched = || Some(Catalogue::keep(wanted, &meridian_platform::fetch_messages(wanted.tag)?));
        if let Some(catalogue) = Catalogue::at_hand(wanted).or_else(fetched) {
            spoken.catalogue = catalogue;
        }
    }
    if spoken.is_changed() {
        meridian_platform::note_language(spoken.language().tag);
    }
    spoken.catalogue.put_to_use();
}
