//! A TCP proxy on loopback that delays all that passes through it, and cuts its connections when it is told to.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

pub struct SlowProxy {
    pub url: String,
    /// The guest's end of each that has been made.
    connections: Arc<Mutex<Vec<TcpStream>>>,
}

/// Each piece is held for between one and two times the delay.
fn carry(mut from: TcpStream, mut to: TcpStream, delay: Duration) {
    let (sender, held) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 16384];
        for count in 0.. {
            let Ok(length @ 1..) = from.read(&mut buffer) else { return };
            sender.send((Instant::now() + delay + delay * (count * 7 % 11) / 10, buffer[..length].to_vec())).ok();
        }
    });
    thread::spawn(move || {
        for (due, bytes) in held {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes).ok();
        }
        to.shutdown(Shutdown::Both).ok();
    });
}

impl SlowProxy {
    pub fn to(url: &str, delay: Duration) -> Self {
        let (listener, target) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), url.trim_start_matches("ws://").to_owned());
        let proxy = Self { url: format!("ws://{}", listener.local_addr().unwrap()), connections: Arc::default() };
        let connections = proxy.connections.clone();
        thread::spawn(move || {
            for guest in listener.incoming().map(Result::unwrap) {
                let relay = TcpStream::connect(&target).unwrap();
                for (from, to) in [(&guest, &relay), (&relay, &guest)] {
                    to.set_nodelay(true).unwrap();
                    carry(from.try_clone().unwrap(), to.try_clone().unwrap(), delay);
                }
                connections.lock().unwrap().push(guest);
            }
        });
        proxy
    }

    pub fn connections(&self) -> usize {
        self.connections.lock().unwrap().len()
    }

    pub fn cut(&self) {
        self.connections.lock().unwrap().iter().for_each(|guest| _ = guest.shutdown(Shutdown::Both));
    }
}
