// Languages: the game's messages and font, which are fetched when they are needed, and the page's own few words.
"use strict";
{
  const KEY = "meridian-language";
  const NO_FONT = new Uint8Array();
  const english = document.getElementById("english");
  const tags = english.dataset.languages.split(" ");
  const messages = new Map([["en", english.textContent]]);
  const fetching = new Map();
  let current = "en";
  let font;

  const lineIn = (tag, key) => messages.get(tag)?.match(new RegExp(`^${key} = (.*)`, "m"))?.[1];
  const words = (key, values = {}) => (lineIn(current, key) ?? lineIn("en", key)).replace(/\{ *\$(\w+) *\}/g, (_, name) => values[name]);

  function fetchOnce(name, take) {
    const failed = () => meridian.notify(words("page-not-fetched"));
    if (!fetching.has(name)) fetching.set(name, meridian.fetch(name).then(take).then(() => meridian.wake(), failed));
    return fetching.get(name);
  }
  const fetchMessages = (tag) => fetchOnce(`locales/${tag}.ftl`, async (response) => messages.set(tag, await response.text()));

  function speak(tag) {
    document.documentElement.lang = current = tag;
    for (const element of document.querySelectorAll("[data-words]")) element.textContent = words(element.dataset.words);
  }

  // The game chooses for itself once it runs. This guess words the loading screen, and has the messages ready.
  function likelyLanguage() {
    const base = (tag) => tag.split("-")[0];
    const wanted = [meridian.attempt(() => localStorage.getItem(KEY)) ?? [], navigator.languages].flat();
    return wanted.map((tag) => tags.find((ours) => base(ours) === base(tag))).find(Boolean) ?? "en";
  }
  const guess = likelyLanguage();
  speak("en");

  Object.assign(meridian, {
    words,
    worded: guess === "en" ? undefined : fetchMessages(guess).then(() => speak(guess)),
    fetched: () => [...fetching.keys()],
    wanted_languages: () => [...navigator.languages],
    fetch_messages: (tag) => messages.get(tag) ?? void fetchMessages(tag),
    note_language(tag) {
      speak(tag);
      meridian.attempt(() => localStorage.setItem(KEY, tag));
    },
    fetch_font() {
      const unpack = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
      const keep = async (response) => (font = new Uint8Array(await unpack(response)));
      if (!font) return void fetchOnce("locales/font.packed", keep).then(() => (font ??= NO_FONT));
      // The game keeps it, and a letter that it lacks is no reason to add it again.
      const given = font;
      font = NO_FONT;
      return given;
    },
    announce(said) {
      document.getElementById("speech").textContent = said;
    },
  });
}
