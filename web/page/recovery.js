// A page cannot have a new graphics context, so when it loses its own it saves the game and loads again.
// The other half is src/client/view/modern/recovery.rs.
"use strict";
{
  // The game needs a few frames to store itself and write its address.
  const SAVING_FRAMES = 4;
  // One for each quality, and one more in case the last was a passing mishap.
  const MOST_IN_A_MINUTE = 4;
  const KEY = "meridian-restarts";
  let hasLostContext = false;
  let isStartingAgain = false;

  const { attempt } = meridian;
  const { times = [], notice } = attempt(() => JSON.parse(sessionStorage.getItem(KEY))) ?? {};
  const remember = (state) => attempt(() => (sessionStorage.setItem(KEY, JSON.stringify(state)), true));
  if (notice) {
    meridian.notify(notice);
    remember({ times });
  }

  canvas.addEventListener("webglcontextlost", () => {
    hasLostContext = true;
    meridian.wake();
  });

  Object.assign(meridian, {
    take_lost_context() {
      const has = hasLostContext;
      hasLostContext = false;
      return has;
    },
    is_starting_again: () => isStartingAgain,
    async start_again(cause, notice) {
      isStartingAgain = true;
      const recent = times.filter((time) => Date.now() - time < 60_000);
      for (let frame = 0; frame < SAVING_FRAMES; frame++) await new Promise(requestAnimationFrame);
      if (recent.length < MOST_IN_A_MINUTE && remember({ times: [...recent, Date.now()], notice })) location.reload();
      else meridian.fail(cause);
    },
  });
}
