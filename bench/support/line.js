import { connect } from 'node:net';

const SHARED_BUFFER = Buffer.alloc(64 * 1024);

/** A bare connection, since thousands of Node's HTTP clients would take the server's CPU from it. */
export class Line {
  #socket;
  #unread = '';
  #take = () => '';

  constructor(url) {
    const { hostname: host, port } = new URL(url);
    const callback = (length) => {
      this.#unread = this.#take(this.#unread + SHARED_BUFFER.latin1Slice(0, length));
    };
    const onread = { buffer: SHARED_BUFFER, callback };
    this.#socket = connect({ host, port: Number(port), noDelay: true, onread });
  }

  /** One request at a time, whose answer is a JSON object with nothing nested in it. */
  call(path, request) {
    return new Promise((answer, fail) => {
      this.#send(path, request, (text) => {
        if (!text.endsWith('}')) return text;
        if (isOk(text)) answer(JSON.parse(text.slice(text.lastIndexOf('{'))));
        else fail(new Error(`${path} gave ${text}`));
        return '';
      });
    });
  }

  /** Settles once the stream has begun. `heard` is given the id of each later event. */
  follow(path, request, heard) {
    function takeEvents(text) {
      const events = text.split('\n\n');
      const unfinished = events.pop();
      for (const event of events) {
        if (event.startsWith('id: ')) heard(Number.parseInt(event.slice(4), 10));
      }
      return unfinished;
    }
    return new Promise((begun, fail) => {
      this.#send(path, request, (text) => {
        this.#take = takeEvents;
        if (isOk(text)) begun();
        else fail(new Error(`${path} gave ${text}`));
        return '';
      });
    });
  }

  stopReading() {
    this.#socket.pause();
  }

  close() {
    this.#socket.destroy();
  }

  /** `take` is given what has come, and gives back what it has not used. */
  #send(path, { token, body } = {}, take) {
    this.#take = take;
    const json = body ? JSON.stringify(body) : '';
    const head = [`${body ? 'POST' : 'GET'} ${path} HTTP/1.1`, 'Host: localhost'];
    if (token) head.push(`Authorization: Bearer ${token}`);
    if (body) head.push(`Content-Length: ${json.length}`);
    this.#socket.write(`${head.join('\r\n')}\r\n\r\n${json}`);
  }
}

const isOk = (text) => text.startsWith('HTTP/1.1 200');
