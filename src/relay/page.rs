//! The browser's game, served from a folder. Nothing hidden is served, and nothing that lies outside the folder.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use hyper::body::Incoming;
use hyper::header::{HeaderValue, VARY};
use hyper::{Request, Response};
use percent_encoding::percent_decode_str;
use tower_http::services::ServeDir;
use tower_http::services::fs::ServeFileSystemResponseBody;

/// A file's compressed copies lie beside it. Compressing the game takes far too long to do for each visitor.
const COMPRESSED_ENDINGS: [&str; 2] = [".br", ".gz"];

#[derive(Clone)]
pub struct Page {
    folder: Arc<Path>,
}

impl Page {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.into() }
    }

    /// Gives nothing for a path that is not to be served.
    pub async fn serve(&self, request: Request<Incoming>) -> io::Result<Option<Response<ServeFileSystemResponseBody>>> {
        let folder = self.folder.clone();
        let path = request.uri().path().to_owned();
        if !tokio::task::spawn_blocking(move || may_serve(&folder, &path)).await? {
            return Ok(None);
        }
        let mut files = ServeDir::new(&self.folder).precompressed_br().precompressed_gzip();
        let mut response = files.try_call(request).await?;
        response.headers_mut().insert(VARY, HeaderValue::from_static("accept-encoding"));
        Ok(Some(response))
    }
}

fn compressed_copies(file: &Path) -> impl Iterator<Item = PathBuf> {
    COMPRESSED_ENDINGS.into_iter().map(move |ending| {
        let mut name = file.as_os_str().to_owned();
        name.push(ending);
        name.into()
    })
}

/// Whether a relative path only goes down, and through no name that begins with a dot.
fn is_in_plain_sight(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(name) if !name.as_encoded_bytes().starts_with(b".")))
}

/// Checks every file that could answer for the path, since `ServeDir` follows links wherever they lead.
fn may_serve(folder: &Path, path: &str) -> bool {
    let Ok(decoded) = percent_decode_str(path.trim_start_matches('/')).decode_utf8() else { return false };
    let asked_for = Path::new(&*decoded);
    if !is_in_plain_sight(asked_for) {
        return false;
    }
    // The folder may itself be a link, which a new release turns to another place.
    let Ok(folder) = folder.canonicalize() else { return false };
    let mut file = folder.clone();
    file.extend(asked_for.components());
    if file.is_dir() {
        file.push("index.html");
    }
    let is_inside =
        |file: &Path| file.canonicalize().is_ok_and(|real| real.strip_prefix(&folder).is_ok_and(is_in_plain_sight));
    is_inside(&file) && compressed_copies(&file).all(|copy| !copy.exists() || is_inside(&copy))
}
