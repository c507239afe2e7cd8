//! Opens the game, once all that the arguments name is known to be sound.

use super::args::Window;
use super::exit::ExitReason;

#[cfg(feature = "client")]
pub fn open(Window { place, link, retro, script }: Window) -> Result<(), ExitReason> {
    use meridian::Launch;
    use meridian_console::Script;
    use meridian_core::design::{Design, Opened};
    use meridian_core::generate::{Generator, LevelCurves};
    use meridian_race::Invite;

    let invite = link.as_deref().and_then(Invite::in_link).transpose();
    let invite = invite.map_err(|cause| ExitReason::BadInput(format!("the link cannot be opened: {cause}")))?;
    let link = link.as_deref().filter(|_| invite.is_none()).map(super::link::open_link).transpose()?;
    if let Some(Err(damage)) = link.as_ref().and_then(|link| link.proof.as_ref()) {
        super::exit::complain(format_args!("only the link's landscape can be opened: {damage}"));
    }
    let curves = LevelCurves::from(&place.curves.open()?);
    let in_use = place.files_in_use(script.as_deref());
    let script = script.as_deref().map(Script::open).transpose()?;
    // With nobody's script waiting on it, a file that has a fault is opened where that can be put right.
    let faulty = match place.landscape.as_deref().filter(|_| script.is_none()).map(Design::open).transpose()? {
        Some(Opened { design, playable: Err(fault) }) => Some((design, fault.to_string())),
        _ => None,
    };
    let (draft, complaint) = faulty.inspect(|(_, fault)| super::exit::complain(fault)).unzip();
    let is_played = draft.is_none() && (place.is_named() || script.is_some());
    let landscape = is_played.then(|| place.open(&curves)).transpose()?;
    let (landscape, retro, proof, curves) = match link {
        Some(link) => (link.landscape, retro || link.retro, link.proof, link.curves),
        None => (landscape, retro, None, place.curves.path.is_some().then_some(curves)),
    };
    if let Some(landscape) = &landscape {
        Generator::default().start_with_warnings(landscape)?.1.into_iter().for_each(super::exit::complain);
    }
    match meridian::run(Launch { landscape, proof, invite, draft, retro, curves, complaint, in_use, script }) {
        bevy::app::AppExit::Success => Ok(()),
        bevy::app::AppExit::Error(status) => Err(ExitReason::Status(status.get())),
    }
}

#[cfg(not(feature = "client"))]
pub fn open(_: Window) -> Result<(), ExitReason> {
    Err(ExitReason::BadInput("this build has no window: build it with the `client` feature, or see --help".into()))
}
