//! A real relay on loopback, with `meridian join` and with guests who misbehave.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::Child;
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

use super::slow_proxy::SlowProxy;
use super::{Folder, MERIDIAN, Outcome};

/// A program that is stopped with the test.
pub(super) struct Running(Option<Child>);

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            child.kill().and_then(|()| child.wait()).ok();
        }
    }
}

impl Running {
    pub(super) fn start(folder: &Folder, arguments: &str) -> Self {
        Self(Some(folder.command(&MERIDIAN).env_remove("RUST_LOG").args(arguments.split(' ')).spawn().unwrap()))
    }

    pub(super) fn first_line(&mut self) -> String {
        let stdout = self.0.as_mut().unwrap().stdout.as_mut().unwrap();
        BufReader::with_capacity(1, stdout).lines().next().unwrap().unwrap()
    }

    #[cfg(unix)]
    pub(super) fn terminate(&self) {
        let id = self.0.as_ref().unwrap().id();
        assert!(std::process::Command::new("sh").args(["-c", &format!("kill -TERM {id}")]).status().unwrap().success());
    }

    /// Kills it, and gives what it wrote to standard error.
    pub(super) fn log(mut self) -> String {
        self.0.as_mut().unwrap().kill().unwrap();
        self.finish().stderr
    }

    pub(super) fn finish(mut self) -> Outcome {
        self.0.take().unwrap().wait_with_output().unwrap().into()
    }
}

pub(super) fn relay(folder: &Folder, more: &str) -> (Running, String) {
    let mut relay = Running::start(folder, &format!("relay --listen 127.0.0.1:0 {more}"));
    let url = relay.first_line();
    (relay, url)
}

pub(super) struct RawGuest(WebSocket<TcpStream>);

impl RawGuest {
    fn connect(url: &str) -> Self {
        let stream = TcpStream::connect(url.trim_start_matches("ws://")).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        Self(client(url, stream).unwrap().0)
    }

    pub(super) fn wishing(url: &str, wish: Value) -> Self {
        let version = format!("{} (protocol 1)", env!("CARGO_PKG_VERSION"));
        let hello = json!({"hello": {"version": version, "name": "<b>", "is_ready": true, "wish": wish}});
        Self::connect(url).saying([hello.to_string()])
    }

    pub(super) fn watch(url: &str, code: &str) -> Self {
        Self::wishing(url, json!({"enter": {"code": code, "is_watcher": true, "token": null, "stored": []}}))
    }

    pub(super) fn join(url: &str, code: &str, stored: &[&Value]) -> Self {
        Self::wishing(url, json!({"enter": {"code": code, "is_watcher": false, "token": null, "stored": stored}}))
    }

    /// Reads a frame as a hidden tab does: it answers a WebSocket's ping, and says nothing.
    fn idle(&mut self) {
        self.0.read().unwrap();
        self.0.flush().unwrap();
    }

    /// The relay may well hang up before the end.
    pub(super) fn saying<M: Into<Message>>(mut self, messages: impl IntoIterator<Item = M>) -> Self {
        messages.into_iter().try_for_each(|message| self.0.send(message.into()).ok());
        self
    }

    pub(super) fn next(&mut self, kind: &str) -> Value {
        let mut texts = std::iter::repeat_with(|| self.0.read().unwrap()).filter(Message::is_text);
        texts
            .find_map(|text| serde_json::from_str::<Value>(text.to_text().unwrap()).unwrap().get(kind).cloned())
            .unwrap()
    }

    #[track_caller]
    pub(super) fn assert_refused(mut self, words: &str) {
        let why = self.next("refused");
        assert!(why.as_str().unwrap().contains(words), "{why}");
    }
}

#[test]
fn players_on_a_slow_line_that_is_cut_again_and_again_end_in_one_state_whose_record_verifies() {
    let folder = Folder::new();
    // A round trip is about 200 ms of the game's time.
    let (_relay, url) = relay(&folder, "--speed 10");
    let proxy = SlowProxy::to(&url, Duration::from_millis(7));
    let mut host = Running::start(
        &folder,
        &format!("join {} --curves frozen.toml --level 20 --seats 3 --player novice --out 0.json", proxy.url),
    );
    let code = host.first_line();
    let mut watcher = RawGuest::watch(&url, &code);
    let by_code =
        Running::start(&folder, &format!("join {url} --room {} --player novice --out 1.json", code.to_lowercase()));
    let by_link = Running::start(
        &folder,
        &format!("join {}/?room={code} --player novice --out 2.json", url.replace("ws", "http")),
    );
    for connections in 2..=4 {
        while watcher.next("done")["player"] != 0 {}
        proxy.cut();
        while proxy.connections() < connections {
            watcher.next("clock");
        }
    }
    let outcomes = [host, by_code, by_link].map(Running::finish);
    assert!(outcomes.iter().all(|it| it.status == Some(0) && it.stdout == outcomes[0].stdout), "{outcomes:?}");
    assert!(outcomes[0].stderr.contains("come back") && !outcomes[0].stderr.contains("differed"));
    let verified = folder.meridian("verify --genuine 0.json 1.json 2.json").quiet().states();
    assert!(
        verified.iter().all(|state| state["digest"] == outcomes[0].states()[0]["digest"] && state["winner"].is_u64())
    );
}

#[test]
fn guests_past_a_limit_are_told_why_and_dropped_while_the_race_goes_on() {
    let folder = Folder::new();
    let (relay, url) = relay(&folder, "--speed 1");
    let mut host = Running::start(&folder, &format!("join {url} --player novice"));
    let (code, silent) = (host.first_line(), RawGuest::connect(&url));
    let _rival = Running::start(&folder, &format!("join {url} --room {code} --player rusher"));
    let mut watcher = RawGuest::watch(&url, &code);
    watcher.next("race");

    RawGuest::watch(&url, &code).saying(["x".repeat(200_000)]).assert_refused("128 KB");
    RawGuest::watch(&url, &code).saying(vec!["\"take_seat\""; 2000]).assert_refused("40 messages");
    RawGuest::watch(&url, &code).saying(["{\"act\":7}"]).assert_refused("could not read");
    RawGuest::watch(&url, &code).saying([vec![1_u8]]).assert_refused("text");
    RawGuest::watch(&url, "0000-0000-0000").assert_refused("no room");
    RawGuest::connect(&url).saying([r#"{"hello":{"version":"0.0.1"}}"#]).assert_refused("same version");
    folder.meridian(&format!("join {url} --room {code} --player expert")).assert_refused("only be watched");
    folder.meridian(&format!("relay --listen {}", url.trim_start_matches("ws://"))).assert_refused("cannot listen");
    silent.assert_refused("10 seconds");

    let mut watcher = RawGuest::watch(&url, &code).saying(["\"repair\""]);
    assert!([watcher.next("race"), watcher.next("race")].iter().all(|race| race["record"].is_object()));
    watcher.next("done");
    let log = relay.log();
    for words in ["128 KB", "40 messages", "no room", "only be watched", "10 seconds"] {
        assert!(log.contains(words), "{words}: {log}");
    }
    assert!(log.contains("was repaired") && !log.contains(&code), "{log}");
    folder.meridian(&format!("join {url} --player expert")).assert_refused("no relay could be reached");
}

#[test]
fn a_stored_token_takes_a_seat_from_a_silent_connection_and_not_from_one_that_answers() {
    let folder = Folder::new();
    let (_relay, url) = relay(&folder, "--speed 1");
    let mut host = Running::start(&folder, &format!("join {url} --player novice"));
    let code = host.first_line();
    let mut first = RawGuest::join(&url, &code, &[]);
    let token = first.next("welcome")["token"].clone();
    first.next("race");

    let second_tab = RawGuest::join(&url, &code, &[&token]);
    let second_tab = std::thread::spawn(|| second_tab.assert_refused("in use in another window"));
    while !second_tab.is_finished() {
        first.idle();
    }
    second_tab.join().unwrap();

    let mut reloaded = RawGuest::join(&url, &code, &[&token]);
    assert_eq!(reloaded.next("welcome")["token"], token);
    assert_eq!(reloaded.next("race")["seat"], 1);
    first.assert_refused("taken up elsewhere");
    RawGuest::join(&url, &code, &[&json!(7)]).assert_refused("no longer kept");
}
