// The two back ends. Each has `handle(request)`, which gives the response or throws a `Failure`.

const PATIENCE = 30_000;
const LOADING_PATIENCE = 120_000;

// Its message is the key of what to tell the student.
export class Failure extends Error {}

export class LocalEngine {
  async handle(request) {
    const response = await fetch("request", { method: "POST", body: JSON.stringify(request) }).catch(() => {});
    if (response?.status === 504) throw new Failure("runaway");
    if (response?.status === 413) throw new Failure("too-large");
    if (!response?.ok) throw new Failure("no-server");
    return response.json();
  }
}

export class BrowserEngine {
  constructor(settings, onProgress) {
    Object.assign(this, { settings, onProgress });
  }

  async handle(request) {
    if (!this.worker) {
      this.onProgress(0);
      this.worker = new Worker("worker.js", { type: "module" });
      await this.exchange(this.settings, true).finally(() => this.onProgress(null));
    }
    return JSON.parse(await this.exchange(JSON.stringify(request), false));
  }

  // A worker that fails or falls silent is ended, and the next request starts another.
  exchange(message, isLoading) {
    return new Promise((resolve, reject) => {
      let timer;
      const giveUp = (why) => {
        clearTimeout(timer);
        this.worker?.terminate();
        this.worker = null;
        reject(new Failure(why));
      };
      const wait = (isForNetwork) => {
        clearTimeout(timer);
        const why = isForNetwork ? "no-engine" : "runaway";
        timer = setTimeout(giveUp, isForNetwork ? LOADING_PATIENCE : PATIENCE, why);
      };
      this.worker.onerror = () => giveUp(isLoading ? "no-engine" : "runaway");
      this.worker.onmessage = ({ data }) => {
        if ("failure" in data) {
          giveUp("no-engine");
        } else if ("isFetching" in data) {
          wait(data.isFetching);
        } else if (!("progress" in data)) {
          clearTimeout(timer);
          resolve(data.response);
        } else {
          wait(isLoading);
          if (isLoading) this.onProgress(data.progress);
        }
      };
      wait(isLoading);
      this.worker.postMessage(message);
    });
  }
}
