//! Opens the game, once all that the arguments name is known to be sound.

use super::args::Window;
use super::exit::ExitReason;

#[cfg(feature = "client")]
pub fn open(Window { place, retro, script }: Window) -> Result<(), ExitReason> {
    use crate::client::{self, Launch};
    use crate::console::Script;
    use crate::generate::Generator;

    let curves = place.curves.open()?;
    let script = script.as_deref().map(Script::open).transpose()?;
    let origin = (place.is_named() || script.is_some()).then(|| place.origin());
    origin.map(|origin| Generator::default().landscape(&curves, origin)).transpose()?;
    let curves_file = place.curves.path;
    let curves = curves_file.is_some().then_some(curves);
    match client::run(Launch { origin, retro, curves, complaint: None, curves_file, script }) {
        bevy::app::AppExit::Success => Ok(()),
        bevy::app::AppExit::Error(status) => Err(ExitReason::Status(status.get())),
    }
}

#[cfg(not(feature = "client"))]
pub fn open(_: Window) -> Result<(), ExitReason> {
    Err(ExitReason::BadInput("this build has no window: build it with the `client` feature, or see --help".into()))
}
