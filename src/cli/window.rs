//! Opens the game, once all that the arguments name is known to be sound.

use std::path::{Path, PathBuf};

use bevy::app::AppExit;
use meridian::Launch;
use meridian_console::Script;
use meridian_core::design::{Design, Opened};
use meridian_core::generate::LevelCurves;
use meridian_game::ArrivedLink;
use url::Url;

use super::args::Window;
use super::exit::ExitReason;

/// What a page puts before a link, so that the browser gives it to the installed game.
const SCHEME: &str = "meridian:";

pub fn open(Window { place, link, retro, vr, quality, script }: Window) -> Result<(), ExitReason> {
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
    let link = link.as_deref().map(ArrivedLink::in_text);
    let curves = place.curves.path.is_some().then_some(curves);
    let quality = quality.and_then(|name| name.parse().ok());
    let file = None;
    #[cfg(not(any(target_os = "linux", windows)))]
    if vr {
        return Err(ExitReason::BadInput("--vr needs OpenXR, which this system does not have".into()));
    }
    ended(meridian::run(Launch {
        link,
        landscape,
        campaign,
        draft,
        file,
        retro,
        quality,
        curves,
        complaint,
        in_use,
        script,
        #[cfg(any(target_os = "linux", windows))]
        headset: vr.then(meridian_headset::Runtime::find).transpose()?,
    }))
}

/// There is no terminal to complain to, so the window says what is wrong with the file or the link.
pub fn open_for_desktop(wanted: Option<PathBuf>) -> Result<(), ExitReason> {
    let mut launch = Launch::default();
    if let Some(wanted) = wanted {
        match link_in(&wanted.to_string_lossy()) {
            Some(link) => launch.link = link.contains('?').then(|| ArrivedLink::in_text(&link)),
            None => launch.file = Some(meridian_platform::open(&file_at(&wanted).unwrap_or(wanted))),
        }
    }
    ended(meridian::run(launch))
}

fn link_in(text: &str) -> Option<String> {
    let (scheme, link) = text.split_at_checked(SCHEME.len())?;
    scheme.eq_ignore_ascii_case(SCHEME).then(|| link.trim_start_matches('/').into())
}

/// Some desktops name a file by a `file:` address.
fn file_at(address: &Path) -> Option<PathBuf> {
    Url::parse(address.to_str()?).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
}

pub fn doctor(no_timing: bool) -> Result<(), ExitReason> {
    meridian::doctor::describe_machine();
    if no_timing { Ok(()) } else { ended(meridian::doctor::time_qualities()?) }
}

fn ended(exit: AppExit) -> Result<(), ExitReason> {
    match exit {
        AppExit::Success => Ok(()),
        AppExit::Error(status) => Err(ExitReason::Status(status.get())),
    }
}

/// A bad link is refused before any window opens.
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

fn check_landscape(landscape: &meridian_core::generate::LandscapeId) -> Result<(), ExitReason> {
    let (_, warnings) = meridian_core::generate::Generator::default().landscape_with_warnings(landscape)?;
    for warning in warnings {
        super::exit::complain(warning);
    }
    Ok(())
}
