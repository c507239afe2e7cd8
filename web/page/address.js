// The page's address, and where the links that the game writes should lead.
"use strict";
{
  // Windows passes no longer link from a browser to a program.
  const LONGEST_ON_WINDOWS = 2000;
  const address = () => location.href.split(/[?#]/)[0];
  const isInFrame = window !== top;
  const published = document.querySelector("meta[name=meridian-page]").content;

  // A long link may differ from the last one only after its "#", and a browser would not load the page again for that.
  addEventListener("hashchange", () => location.reload());

  function writeAddress(query) {
    try {
      const { href } = new URL(address() + query);
      if (href !== location.href) history.replaceState(history.state, "", href);
    } catch {
      // A browser refuses in a sandboxed frame, or if it is asked too often. The old address then stays.
    }
  }

  // A frame learns the outer page's query only if that page lets its whole address be the referrer.
  function outerQuery() {
    const isReloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
    return isInFrame && document.referrer && !isReloaded ? new URL(document.referrer).search : "";
  }

  Object.assign(meridian, {
    address,
    query: () => (location.search || outerQuery()) + location.hash,
    // It takes some 10 ms, so it waits until the frame has been drawn.
    set_query: (query) => setTimeout(writeAddress, 0, query),
    // A site that frames the game, as itch.io does, may move it at each upload.
    page_for_links: () => (isInFrame && published) || address(),
    can_hand_over: () => /Windows|X11/.test(navigator.userAgent) && !meridian.is_touch_screen(),
    hand_over() {
      const link = `meridian:${location.href}`;
      if (link.length > LONGEST_ON_WINDOWS && navigator.userAgent.includes("Windows")) {
        return meridian.copy(location.href, meridian.words("page-too-long-to-hand-over"));
      }
      // Where no program takes the link, some browsers show an error in place of the page that followed it.
      const messenger = Object.assign(document.createElement("iframe"), { hidden: true, src: link });
      document.body.append(messenger);
      setTimeout(() => messenger.remove(), 60_000);
      meridian.notify(meridian.words("page-handed-over"));
    },
  });
}
