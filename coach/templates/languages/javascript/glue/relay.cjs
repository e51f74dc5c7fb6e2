// A worker thread that passes the stand-in's requests to the coach, and wakes it for each reply.

const { connect } = require("node:net");
const { createInterface } = require("node:readline");
const { workerData } = require("node:worker_threads");

const { port, hasReply } = workerData;
const [host, number] = (process.env.KATA_STAND_IN ?? "").split(":");
const coach = connect(Number(number), host);

port.on("message", (/** @type {string} */ request) => coach.write(request));
createInterface({ input: coach }).on("line", (line) => {
  port.postMessage(line);
  Atomics.store(hasReply, 0, 1);
  Atomics.notify(hasReply, 0);
});
