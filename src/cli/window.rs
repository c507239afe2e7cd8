//! Opens the game, once all that the arguments name is known to be sound.

use super::args::Window;
use super::exit::ExitReason;

#[cfg(feature = "client")]
pub fn open(Window { place, link, retro, quality, script }: Window) -> Result<(), ExitReason> {
    use meridian::Launch;
    use meridian_console::Script;
    use meridian_core::design::{Design, Opened};
    use meridian_core::generate::LevelCurves;

    if let Some(link) = &link {
        check_link(link)?;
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
    let campaign = place.campaign.open()?;
    let opens_map = campaign.is_some() && place.stage.is_none();
    let is_played = draft.is_none() && link.is_none() && (place.is_named() && !opens_map || script.is_some());
    let landscape = is_played.then(|| place.open(&curves)).transpose()?;
    if let Some(landscape) = &landscape {
        check_landscape(landscape)?;
    }
    let link = link.as_deref().map(meridian_game::ArrivedLink::in_text);
    let curves = place.curves.path.is_some().then_some(curves);
    let quality = quality.and_then(|name| name.parse().ok());
    match meridian::run(Launch { link, landscape, campaign, draft, retro, quality, curves, complaint, in_use, script })
    {
        bevy::app::AppExit::Success => Ok(()),
        bevy::app::AppExit::Error(status) => Err(ExitReason::Status(status.get())),
    }
}

/// A bad link is refused before any window opens.
#[cfg(feature = "client")]
fn check_link(text: &str) -> Result<(), ExitReason> {
    if let Some(invite) = meridian_race::Invite::in_link(text) {
        return invite.map(drop).map_err(|cause| ExitReason::BadInput(format!("the link cannot be opened: {cause}")));
    }
    let link = super::link::open_link(text)?;
    if let Some(Err(damage)) = &link.proof {
        super::exit::complain(format_args!("only the link's landscape can be opened: {damage}"));
    }
    link.landscape.as_ref().map_or(Ok(()), check_landscape)
}

#[cfg(feature = "client")]
fn check_landscape(landscape: &meridian_core::generate::LandscapeId) -> Result<(), ExitReason> {
    let (_, warnings) = meridian_core::generate::Generator::default().landscape_with_warnings(landscape)?;
    for warning in warnings {
        super::exit::complain(warning);
    }
    Ok(())
}

#[cfg(not(feature = "client"))]
pub fn open(_: Window) -> Result<(), ExitReason> {
    Err(ExitReason::BadInput("this build has no window: build it with the `client` feature, or see --help".into()))
}
