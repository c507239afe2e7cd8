// A web worker that plays its share of a batch of games for players.js, in short turns. The build puts the
// bindings of web/player/main.rs before this.
let started;
let order;
let share;
let isDue = false;

// A timer would wait 4 ms between turns.
const { port1, port2 } = new MessageChannel();
function goOn() {
  if (!isDue) port2.postMessage(null);
  isDue = true;
}
port1.onmessage = () => {
  isDue = false;
  const answers = share?.take_turn();
  if (!answers) return;
  postMessage({ number: order.number, answers });
  goOn();
};

function obey(given) {
  share?.free();
  order = given;
  share = order.batch && new wasm_bindgen.Share(order.batch, order.first, order.stride);
  goOn();
}

onmessage = ({ data }) => {
  if (data.module) started = wasm_bindgen({ module_or_path: data.module });
  else started.then(() => obey(data)).catch(() => postMessage({ hasFailed: true }));
};
