//! Opens the game, once all that the arguments name is known to be sound.

use super::args::Window;
use super::exit::ExitReason;

#[cfg(feature = "client")]
pub fn open(Window { place, retro, script }: Window) -> Result<(), ExitReason> {
    use crate::client::{self, Launch};
    use crate::console::Script;
    use crate::generate::{Generator, LandscapeId, LevelCurves};

    let curves = LevelCurves::from(&place.curves.open()?);
    let script = script.as_deref().map(Script::open).transpose()?;
    let landscape = (place.is_named() || script.is_some()).then(|| LandscapeId::new(place.origin(), curves.clone()));
    landscape.as_ref().map(|landscape| Generator::default().start(landscape)).transpose()?;
    let curves_file = place.curves.path;
    let curves = curves_file.is_some().then_some(curves);
    match client::run(Launch { landscape, retro, curves, complaint: None, curves_file, script }) {
        bevy::app::AppExit::Success => Ok(()),
        bevy::app::AppExit::Error(status) => Err(ExitReason::Status(status.get())),
    }
}

#[cfg(not(feature = "client"))]
pub fn open(_: Window) -> Result<(), ExitReason> {
    Err(ExitReason::BadInput("this build has no window: build it with the `client` feature, or see --help".into()))
}
