// Stands in for the learner's function while their tests are graded.
// docs/languages.md has the protocol.

const { MessageChannel, Worker, receiveMessageOnPort } = require("node:worker_threads");

const { decoded, encoded, meantMessage } = require("./values.cjs");

let currentTest = "";
let isInCall = false;
/** @type {((request: string) => string) | undefined} */
let ask;

if (process.env.NODE_TEST_CONTEXT) {
  require("node:test").beforeEach((test) => {
    // The full name includes that of the suite. Node has it from version 20.16.
    currentTest = ("fullName" in test ? test.fullName : test.name).replaceAll("\n", " ");
  });
}

/** A socket cannot be read without `await`, so another thread reads it while this one waits. */
function connect() {
  const hasReply = new Int32Array(new SharedArrayBuffer(4));
  const { port1: port, port2: other } = new MessageChannel();
  const options = { workerData: { port: other, hasReply }, transferList: [other], execArgv: [] };
  new Worker(require.resolve("./relay.cjs"), options).unref();
  return (/** @type {string} */ request) => {
    Atomics.store(hasReply, 0, 0);
    port.postMessage(request);
    Atomics.wait(hasReply, 0, 0);
    return receiveMessageOnPort(port)?.message;
  };
}

/**
 * Calls the learner's function. `reply` describes the result for the coach, and `repeat` returns
 * the same answer or throws the same error.
 * @param {(...values: unknown[]) => unknown} own
 * @param {unknown[]} values
 */
function tryOwn(own, values) {
  isInCall = true;
  try {
    const answer = own(...values);
    return { reply: { answer: encoded(answer) }, repeat: () => answer };
  } catch (error) {
    const repeat = () => {
      throw error;
    };
    return { reply: { fault: "throws an error", error: meantMessage(error) }, repeat, error };
  } finally {
    isInCall = false;
  }
}

/**
 * An error with this message. It gets the class of the one that the learner's function has thrown,
 * or a test of the class alone would seem to catch a wrong message.
 * @param {unknown} own
 * @param {string} message
 */
function errorLike(own, message) {
  const error = new Error(message);
  if (meantMessage(own) === null) return error;
  return Object.assign(Object.setPrototypeOf(error, Object.getPrototypeOf(own)), own, { message });
}

/**
 * `years.map(is_leap)` passes an index and the array too, which are no part of the input.
 * @param {any[]} values
 */
function inputOf(values) {
  const [item, index, array] = values;
  const isCallback = values.length === 3 && Array.isArray(array) && array[index] === item;
  return isCallback ? [item] : values;
}

/** @param {(...values: unknown[]) => unknown} own */
function wrap(own) {
  return (/** @type {unknown[]} */ ...values) => {
    // Only a test's own calls go to the coach, and not those of a recursive function to itself.
    if (isInCall) return own(...values);
    const input = JSON.stringify(encoded(inputOf(values)));
    const { reply, repeat, error } = tryOwn(own, values);
    ask ??= connect();
    const line = ask(`${currentTest}\n${input}\n${JSON.stringify(reply)}\n`);
    if (line === "") return repeat();
    const given = JSON.parse(line);
    if ("error" in given) throw errorLike(error, given.error);
    return decoded(given.tuple ?? given.answer);
  };
}

module.exports = { wrap };
