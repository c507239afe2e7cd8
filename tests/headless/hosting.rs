//! A real relay as its keeper meets it: its page, its health, a proxy in front of it, large landscapes, and its end.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use super::Folder;
use super::relay::{RawGuest, Running, relay};

/// Gives the whole answer. Each header must end in CRLF.
fn get(url: &str, path: &str, headers: &str) -> String {
    let mut stream = TcpStream::connect(url.trim_start_matches("ws://")).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: relay\r\n{headers}Connection: close\r\n\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

fn folder_with_page() -> Folder {
    let folder = Folder::new();
    std::fs::create_dir_all(folder.path("page/.git")).unwrap();
    folder.with("page/index.html", "<h1>").with("page/game.wasm", "\0asm")
}

#[test]
fn a_relay_serves_its_page_and_nothing_hidden_or_outside_it() {
    let folder = folder_with_page().with("page/.env", "secret").with("page/.git/config", "secret");
    let (_relay, url) = relay(&folder, "--page page");
    assert!(get(&url, "/?room=0000-0000-0000", "").ends_with("<h1>"));
    assert!(get(&url, "/game.wasm", "").contains("application/wasm"));
    for path in ["/../frozen.toml", "/%2e%2e/frozen.toml", "/missing", "/.env", "/%2Eenv", "/.git/config", "/.git"] {
        assert!(get(&url, path, "").starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_in_the_page_is_followed_only_to_a_file_that_is_served_anyway() {
    let folder = folder_with_page().with("page/.env", "secret");
    for (link, target) in [
        ("current", "page"),
        ("page/home.html", "index.html"),
        ("page/curves", "../frozen.toml"),
        ("page/up", ".."),
        ("page/env", ".env"),
        ("page/game.wasm.gz", "../frozen.toml"),
    ] {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
    }
    let (_relay, url) = relay(&folder, "--page current");
    assert!(get(&url, "/home.html", "").ends_with("<h1>"));
    for path in ["/curves", "/up/frozen.toml", "/env", "/game.wasm"] {
        assert!(get(&url, path, "Accept-Encoding: gzip\r\n").starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn a_browser_is_sent_the_compressed_copy_that_it_can_read() {
    let folder = folder_with_page().with("page/game.wasm.br", "by brotli").with("page/game.wasm.gz", "by gzip");
    let (_relay, url) = relay(&folder, "--page page");
    for (accepted, encoding, body) in [("gzip, deflate, br", "br", "by brotli"), ("gzip, deflate", "gzip", "by gzip")] {
        let answer = get(&url, "/game.wasm", &format!("Accept-Encoding: {accepted}\r\n"));
        assert!(answer.contains(&format!("content-encoding: {encoding}\r\n")) && answer.ends_with(body), "{answer}");
        assert!(answer.contains("application/wasm") && answer.contains("vary: accept-encoding"), "{answer}");
    }
    assert!(get(&url, "/game.wasm", "").ends_with("\0asm"));
}

/// A proxy on loopback, which reads a request's head. It passes on what `rewrite` gives, or else redirects.
fn proxy(relay_url: &str, rewrite: fn(String) -> Option<String>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("ws://{}", listener.local_addr().unwrap());
    let target = relay_url.trim_start_matches("ws://").to_owned();
    std::thread::spawn(move || {
        for mut guest in listener.incoming().map(Result::unwrap) {
            let Some(head) = rewrite(read_head(&mut guest)) else {
                write!(guest, "HTTP/1.1 301 Moved Permanently\r\nLocation: /east/\r\n\r\n").unwrap();
                continue;
            };
            let mut relay = TcpStream::connect(&target).unwrap();
            relay.write_all(head.as_bytes()).unwrap();
            carry(guest.try_clone().unwrap(), relay.try_clone().unwrap());
            carry(relay, guest);
        }
    });
    url
}

fn read_head(stream: &mut TcpStream) -> String {
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        let mut byte = [0];
        stream.read_exact(&mut byte).unwrap();
        head.push(char::from(byte[0]));
    }
    head
}

fn carry(mut from: TcpStream, mut to: TcpStream) {
    std::thread::spawn(move || std::io::copy(&mut from, &mut to));
}

#[test]
fn an_address_with_no_last_slash_connects_through_a_proxy_that_redirects_it() {
    let folder = Folder::new();
    let (_relay, url) = relay(&folder, "--speed 1");
    let proxy = proxy(&url, |head| head.starts_with("GET /east/ ").then_some(head));
    let code = Running::start(&folder, &format!("join {proxy}/east --player novice")).first_line();
    assert_eq!(RawGuest::watch(&url, &code).next("welcome")["code"], code);
    folder.meridian(&format!("join {proxy}/west --player novice")).assert_refused("301");
}

#[test]
fn a_proxy_that_drops_the_upgrade_is_named_to_the_guest_and_in_the_log() {
    let folder = folder_with_page();
    let (relay, url) = relay(&folder, "--page page");
    let proxy = proxy(&url, |head| Some(head.replace("Upgrade: websocket\r\n", "")));
    folder.meridian(&format!("join {proxy} --player novice")).assert_refused("Upgrade and Connection headers");
    assert!(relay.log().contains("Upgrade and Connection headers"));
}

/// A plain of 127 squares a side with 4,000 objects.
fn largest_landscape() -> String {
    let mut text = String::from("version = 1\nheights = [\n");
    for z in 0..128 {
        let height = |x| if x >= 126 && z >= 126 { "8" } else { "24" };
        text += &format!("[{}],\n", (0..128).map(height).collect::<Vec<_>>().join(","));
    }
    text += "]\nobjects = [\n";
    for (kind, place) in [("tower", 126), ("sentinel", 126), ("start", 120)] {
        text += &format!("{{ kind = \"{kind}\", x = {place}, z = {place} }},\n");
    }
    for number in 0..3997 {
        text += &format!("{{ kind = \"tree\", x = {}, z = {} }},\n", number % 127, number / 127);
    }
    text + "]\n"
}

#[test]
fn a_room_can_be_made_on_the_largest_landscape() {
    let folder = Folder::new().with("large.toml", largest_landscape());
    let (_relay, url) = relay(&folder, "--speed 1");
    let code = Running::start(&folder, &format!("join {url} --landscape large.toml --player novice")).first_line();
    assert_eq!(RawGuest::watch(&url, &code).next("room")["phase"], "lobby");
}

#[cfg(unix)]
#[test]
fn on_sigterm_lobbies_are_told_and_a_race_goes_on_until_a_second_signal() {
    let folder = Folder::new();
    let (relay, url) = relay(&folder, "--speed 0.1");
    let mut waiting = Running::start(&folder, &format!("join {url} --player novice"));
    waiting.first_line();
    let mut racing = Running::start(&folder, &format!("join {url} --player novice"));
    let code = racing.first_line();
    let mut rival = RawGuest::join(&url, &code, &[]);
    let token = rival.next("welcome")["token"].clone();
    rival.next("race");
    let health = get(&url, "/health", "");
    assert!(health.starts_with("HTTP/1.1 200") && health.ends_with("ok\nrooms 2\n"), "{health}");

    relay.terminate();
    waiting.finish().assert_refused("the relay is shutting down");
    while rival.next("room")["is_closing"] != true {}
    assert!(get(&url, "/health", "").starts_with("HTTP/1.1 503"));
    folder.meridian(&format!("join {url} --player novice")).assert_refused("the relay is shutting down");
    drop(rival);
    let mut reloaded = RawGuest::join(&url, &code, &[&token]);
    assert_eq!(reloaded.next("race")["seat"], 1);

    relay.terminate();
    reloaded.assert_refused("the relay is shutting down");
    assert!(racing.finish().stderr.contains("with a new room"));
    let ended = relay.finish();
    assert_eq!(ended.status, Some(0));
    assert_eq!(ended.stderr.matches("closed: the relay is shutting down").count(), 2, "{ended:?}");
}

#[cfg(unix)]
#[test]
fn on_sigterm_a_relay_ends_by_itself_once_its_races_have_been_won() {
    let folder = Folder::new();
    let (relay, url) = relay(&folder, "--speed 20");
    let mut host = Running::start(&folder, &format!("join {url} --curves frozen.toml --level 5 --player expert"));
    let mut rival = RawGuest::join(&url, &host.first_line(), &[]);
    rival.next("race");
    relay.terminate();
    drop(rival);
    let race = host.finish();
    assert_eq!(race.status, Some(0), "{race:?}");
    assert_eq!(race.states()[0]["winner"], 0);
    assert_eq!(relay.finish().status, Some(0));
}
