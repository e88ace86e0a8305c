// Prints the points and the seconds of one fill of a square, once the compiler has warmed up.
// Usage: node poisson.js SIDE RADIUS

const Sampler = require("fast-2d-poisson-disk-sampling");

const [side, radius] = process.argv.slice(2).map(Number);
const fill = () => new Sampler({ shape: [side, side], radius }).fill();

fill();
const start = performance.now();
const points = fill().length;
console.log(points, (performance.now() - start) / 1000);
