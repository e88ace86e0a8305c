// Prints the open cells, or for Digger the rooms, and the seconds of one map, once the compiler has
// warmed up.
// Usage: node rot.js MAKER SIDE

const ROT = require("rot-js");

const [maker, side] = [process.argv[2], Number(process.argv[3])];
const digger = { roomWidth: [3, 9], roomHeight: [3, 9], dugPercentage: 0.22, timeLimit: Infinity };

function make(seed) {
  ROT.RNG.setSeed(seed);
  const map = new ROT.Map[maker](side, side, maker === "Digger" ? digger : undefined);
  let open = 0;
  map.create((x, y, wall) => (open += wall ? 0 : 1));
  return maker === "Digger" ? map.getRooms().length : open;
}

make(1);
const start = performance.now();
const count = make(2);
console.log(count, (performance.now() - start) / 1000);
