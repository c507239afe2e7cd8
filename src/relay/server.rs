//! Takes connections, for as long as the relay runs.

use std::convert::Infallible;
use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::runtime::Runtime;
use tokio::sync::Semaphore;
use tracing::{error, warn};

use super::allowance::Allowance;
use super::answers::Caller;
use super::connection::GREETING_TIME;
use super::page::Page;
use super::rooms::Rooms;
use super::stopping::{Signals, close_when_asked};

const MOST_CONNECTIONS: u32 = 8000;
/// Time to fetch the page on a very slow line.
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(10 * 60);
/// How long the relay's last words have to reach its guests.
const TIME_TO_HANG_UP: Duration = Duration::from_secs(2);
/// A relay that is full is so at every connection, and says it once a minute.
const WARNINGS_A_SECOND: f64 = 1.0 / 60.0;

pub struct Relay {
    listener: TcpListener,
    page: Option<Page>,
    speed: f64,
    /// Each connection holds one.
    places: Arc<Semaphore>,
}

impl Relay {
    pub fn bind(address: SocketAddr, page: Option<&Path>, speed: f64) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let places = Arc::new(Semaphore::new(MOST_CONNECTIONS as usize));
        Ok(Self { listener, page: page.map(Page::new), speed, places })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves as one thread of another program, whose signals it leaves alone. What should never happen, such as a
    /// guest's game that differs from the relay's, is given to `on_fault` as well as to the log.
    pub fn run(self, on_fault: fn(String)) -> io::Result<Infallible> {
        let rooms = Rooms::new(self.speed, self.page.is_some(), on_fault);
        runtime()?.block_on(self.take_connections(&rooms))
    }

    /// Serves until SIGTERM or Ctrl+C, and then ends gracefully.
    pub fn run_until_signal(self) -> io::Result<()> {
        let rooms = Rooms::new(self.speed, self.page.is_some(), drop);
        let places = self.places.clone();
        runtime()?.block_on(async {
            let signals = Signals::listen()?;
            tokio::select! {
                Err(error) = self.take_connections(&rooms) => return Err(error),
                () = close_when_asked(&rooms, signals) => {}
            }
            tokio::time::timeout(TIME_TO_HANG_UP, places.acquire_many(MOST_CONNECTIONS)).await.ok();
            Ok(())
        })
    }

    async fn take_connections(self, rooms: &Arc<Rooms>) -> io::Result<Infallible> {
        allow_many_sockets();
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let mut warnings = Allowance::new(WARNINGS_A_SECOND, 1.0, 1.0);
        loop {
            if self.places.available_permits() == 0 && warnings.spend_if_left(1.0) {
                warn!("the relay has its limit of {MOST_CONNECTIONS} connections, so new ones wait");
            }
            let place = self.places.clone().acquire_owned().await.map_err(io::Error::other)?;
            match listener.accept().await {
                Ok((stream, address)) => {
                    let caller = Caller { address, place: place.into(), rooms: rooms.clone(), page: self.page.clone() };
                    tokio::spawn(serve(stream, caller));
                }
                // Most likely it has run out of files, and some will be closed soon.
                Err(error) => {
                    error!("cannot take a connection: {error}");
                    (rooms.on_fault)(error.to_string());
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
            }
        }
    }
}

fn runtime() -> io::Result<Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

/// A program is usually allowed 1,024 files until it asks for more.
fn allow_many_sockets() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let wanted = maximum.unwrap_or(u64::MAX).min(u64::from(MOST_CONNECTIONS) + 1000);
        setrlimit(Resource::Nofile, Rlimit { current: current.map(|current| current.max(wanted)), maximum }).ok();
    }
}

async fn serve(stream: TcpStream, caller: Caller) {
    // A command must not wait for company.
    stream.set_nodelay(true).ok();
    let answer = move |request| caller.clone().answer(request);
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(GREETING_TIME);
    let serving = http.serve_connection(TokioIo::new(stream), hyper::service::service_fn(answer)).with_upgrades();
    // Whatever went wrong is that visitor's alone.
    tokio::time::timeout(LONGEST_DOWNLOAD, Box::pin(serving)).await.ok();
}
