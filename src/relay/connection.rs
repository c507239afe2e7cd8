//! One guest's WebSocket, and the limits that it must keep to.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use meridian_race::{Hello, ToGuest, ToRelay};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};

use super::allowance::Allowance;
use super::rooms::{Input, Rooms, Visit};

/// For a request's headers, and again for the hello.
pub const GREETING_TIME: Duration = Duration::from_secs(10);
/// Room for the largest made landscape.
const LARGEST_MESSAGE: usize = 128 * 1024;
/// Only a hello holds a landscape. Every so many bytes of any other count as a message.
const USUAL_MESSAGE: usize = 1024;
const MESSAGES_A_SECOND: f64 = 40.0;
const BURST: f64 = 120.0;
/// It is answered with the whole race.
const MESSAGES_FOR_A_REPAIR: usize = 30;
/// A browser answers these even in a hidden tab.
const PING_EVERY: Duration = Duration::from_secs(5);
const LONGEST_SILENCE: Duration = Duration::from_secs(20);
/// A guest that reads so slowly that this many wait for it is dropped.
const MOST_UNSENT: usize = 1024;

/// Why a connection ends, if there is anybody left to tell.
type Farewell = Option<String>;

struct Attendant<S> {
    socket: WebSocketStream<S>,
    allowance: Allowance,
}

pub async fn attend(stream: impl AsyncRead + AsyncWrite + Unpin, rooms: Arc<Rooms>) {
    // The default buffers would be most of the relay's memory.
    let config = WebSocketConfig::default().read_buffer_size(USUAL_MESSAGE).write_buffer_size(USUAL_MESSAGE);
    let config = config.max_message_size(Some(LARGEST_MESSAGE)).max_frame_size(Some(LARGEST_MESSAGE));
    let socket = WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await;
    let mut attendant = Attendant { socket, allowance: Allowance::new(MESSAGES_A_SECOND, BURST, rooms.speed) };
    let Err(farewell) = attendant.visit(&rooms).await;
    let goodbye = async {
        if let Some(why) = farewell {
            attendant.socket.send(Message::text(ToGuest::Refused(why).to_json())).await?;
        }
        attendant.socket.close(None).await?;
        // Closing with bytes unread would reset the connection, and the reason might be lost with it.
        let mut rest = tokio::io::AsyncReadExt::take(attendant.socket.get_mut(), 16 * LARGEST_MESSAGE as u64);
        Ok::<_, Error>(tokio::io::copy(&mut rest, &mut tokio::io::sink()).await?)
    };
    timeout(Duration::from_secs(1), Box::pin(goodbye)).await.ok();
}

impl<S: AsyncRead + AsyncWrite + Unpin> Attendant<S> {
    async fn visit(&mut self, rooms: &Arc<Rooms>) -> Result<std::convert::Infallible, Farewell> {
        let late = format!("it sent no hello within {} seconds", GREETING_TIME.as_secs());
        let hello = timeout(GREETING_TIME, self.read_hello()).await.map_err(|_| late)??;
        let (outbox, mut unsent) = mpsc::channel(MOST_UNSENT);
        let visit = rooms.enter(hello, outbox).await?;
        let (mut pings, mut last_heard) =
            (tokio::time::interval_at(Instant::now() + PING_EVERY, PING_EVERY), Instant::now());
        loop {
            tokio::select! {
                biased;
                text = unsent.recv() => {
                    let more = std::iter::from_fn(|| unsent.try_recv().ok());
                    self.write([text.ok_or(None)?].into_iter().chain(more).map(Message::Text)).await?;
                }
                frame = self.socket.next() => {
                    last_heard = Instant::now();
                    self.pass_on(frame, &visit).await?;
                }
                _ = pings.tick() => match last_heard.elapsed() > LONGEST_SILENCE {
                    // With no word of why, so that a guest who wakes from sleep comes back.
                    true => return Err(None),
                    false => self.write([Message::Ping(Default::default())]).await?,
                },
            }
        }
    }

    async fn read_hello(&mut self) -> Result<Hello, Farewell> {
        loop {
            let frame = self.socket.next().await;
            if let Some(text) = self.text_of(frame)? {
                return Ok(Hello::parse(&text)?);
            }
        }
    }

    fn count(&mut self, messages: usize) -> Result<(), Farewell> {
        let limit = || Some(format!("it sent more than the limit of {MESSAGES_A_SECOND} messages a second"));
        self.allowance.spend(messages as f64).then_some(()).ok_or_else(limit)
    }

    /// Nothing for a ping or a pong.
    fn text_of(&mut self, frame: Option<Result<Message, Error>>) -> Result<Option<Utf8Bytes>, Farewell> {
        self.count(1)?;
        match frame {
            Some(Ok(Message::Text(text))) => Ok(Some(text)),
            Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_))) => Ok(None),
            Some(Ok(Message::Binary(_))) => Err(Some("every message must be text".into())),
            Some(Err(Error::Capacity(_))) => {
                Err(Some(format!("it sent a message larger than the limit of {} KB", LARGEST_MESSAGE / 1024)))
            }
            Some(Ok(Message::Close(_)) | Err(_)) | None => Err(None),
        }
    }

    async fn pass_on(&mut self, frame: Option<Result<Message, Error>>, visit: &Visit) -> Result<(), Farewell> {
        let Some(text) = self.text_of(frame)? else { return Ok(()) };
        self.count(text.len() / USUAL_MESSAGE)?;
        let message = ToRelay::parse(&text)?;
        if message == ToRelay::Repair {
            self.count(MESSAGES_FOR_A_REPAIR)?;
        }
        // If the room has closed, its last words are in the outbox.
        visit.room.send(Input::Said(visit.id, message.into())).await.ok();
        Ok(())
    }

    async fn write(&mut self, messages: impl IntoIterator<Item = Message>) -> Result<(), Farewell> {
        let writing = async {
            for message in messages {
                self.socket.feed(message).await?;
            }
            self.socket.flush().await
        };
        timeout(LONGEST_SILENCE, writing).await.ok().and_then(Result::ok).ok_or(None)
    }
}
