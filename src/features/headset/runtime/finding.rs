//! Finds the runtime and its headset, or says what is missing.

use std::path::{Path, PathBuf};

use bevy_mod_openxr::error::OxrError;
use bevy_mod_openxr::graphics::GraphicsBackend;
use bevy_mod_openxr::resources::{OxrEntry, OxrInstance};
use bevy_mod_openxr::types::{AppInfo, OxrExtensions};
use meridian_words::{InWords, tr};
use openxr::sys::Result as Code;

/// A runtime that has a headset.
pub struct Runtime {
    pub(super) instance: OxrInstance,
    pub(super) system: openxr::SystemId,
}

#[derive(Debug, thiserror::Error)]
pub enum Missing {
    #[error("no OpenXR runtime is installed, or none is the active one; SteamVR and Monado are such runtimes")]
    Runtime,
    #[error("the OpenXR runtime does not answer; start it, and try again")]
    Answer,
    #[error("the OpenXR runtime has no headset; connect one, and try again")]
    Headset,
    #[error("the OpenXR runtime cannot be used: {0}")]
    Other(String),
}

impl InWords for Missing {
    fn in_words(&self) -> String {
        match self {
            Self::Runtime => tr!("headset-no-runtime").into(),
            Self::Answer => tr!("headset-no-answer").into(),
            Self::Headset => tr!("headset-not-connected").into(),
            Self::Other(cause) => tr!("headset-unusable", cause = cause),
        }
    }
}

impl From<OxrError> for Missing {
    fn from(error: OxrError) -> Self {
        match error {
            OxrError::OpenXrError(Code::ERROR_RUNTIME_UNAVAILABLE | Code::ERROR_RUNTIME_FAILURE) => Self::Answer,
            OxrError::OpenXrError(Code::ERROR_FORM_FACTOR_UNAVAILABLE | Code::ERROR_FORM_FACTOR_UNSUPPORTED) => {
                Self::Headset
            }
            other => Self::Other(other.to_string()),
        }
    }
}

impl Runtime {
    /// It may start the runtime, and so take many seconds.
    pub fn find() -> Result<Self, Missing> {
        if !is_installed() {
            return Err(Missing::Runtime);
        }
        let entry = OxrEntry(openxr::Entry::linked());
        let mut extensions = OxrExtensions::default();
        extensions.raw_mut().ext_user_presence = entry.enumerate_extensions()?.raw().ext_user_presence;
        let game = AppInfo { name: "Meridian".into(), version: Default::default() };
        let instance = entry.create_instance(game, extensions, &[], GraphicsBackend::Vulkan(()))?;
        let system = instance.system(openxr::FormFactor::HEAD_MOUNTED_DISPLAY).map_err(OxrError::from)?;
        Ok(Self { instance, system })
    }
}

/// Looks only for the file that names the active runtime. To ask OpenXR itself would start the runtime with every game.
pub fn is_installed() -> bool {
    match std::env::var_os("XR_RUNTIME_JSON").filter(|file| !file.is_empty()) {
        Some(file) => Path::new(&file).exists(),
        None => usual_files().iter().any(|file| file.exists()),
    }
}

#[cfg(windows)]
fn usual_files() -> Vec<PathBuf> {
    let key = windows_registry::LOCAL_MACHINE.open(r"SOFTWARE\Khronos\OpenXR\1");
    key.and_then(|key| key.get_string("ActiveRuntime")).map(PathBuf::from).into_iter().collect()
}

#[cfg(not(windows))]
fn usual_files() -> Vec<PathBuf> {
    use std::env::{consts::ARCH, home_dir, split_paths, var_os};
    let own = var_os("XDG_CONFIG_HOME").map(PathBuf::from).or_else(|| Some(home_dir()?.join(".config")));
    let shared = var_os("XDG_CONFIG_DIRS").unwrap_or_else(|| "/etc/xdg".into());
    let folders = own.into_iter().chain(split_paths(&shared)).chain(["/etc".into()]);
    let names = [format!("openxr/1/active_runtime.{ARCH}.json"), "openxr/1/active_runtime.json".into()];
    folders.flat_map(|folder| names.clone().map(|name| folder.join(name))).collect()
}
