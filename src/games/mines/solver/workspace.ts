import { COST, OverBudget, spend } from './budget.ts';

/** The work budget: room for so many states, edges and coefficients in one count. */
const MAX_STATES = 1 << 20;
const MAX_EDGES = 1 << 21;
const MAX_COEFFICIENTS = 1 << 23;

export type Used = Pick<Workspace, 'states' | 'edges' | 'coefficients'>;

const EMPTY: Used = { states: 0, edges: 0, coefficients: 0 };

/**
 * The memory of one count, used again by the next. A state is one way for the half-done clues to
 * stand, with a coefficient for each number of mines that can lead to it. The system hands out the
 * pages only as they are touched, so an ordinary position uses a few kilobytes.
 */
export class Workspace {
  readonly key = new Float64Array(MAX_STATES);
  readonly fewest = new Int32Array(MAX_STATES);
  readonly most = new Int32Array(MAX_STATES);
  /** A state's coefficient for k mines is at `base + k`. */
  readonly base = new Int32Array(MAX_STATES);

  readonly from = new Int32Array(MAX_EDGES);
  readonly to = new Int32Array(MAX_EDGES);
  readonly mines = new Uint8Array(MAX_EDGES);

  /** The ways to reach a state, and the weight of all that can follow it. */
  readonly ways = new Float64Array(MAX_COEFFICIENTS);
  readonly onward = new Float64Array(MAX_COEFFICIENTS);

  states = 0;
  edges = 0;
  coefficients = 0;

  /** An open-addressed table from key to state, for the layer being built. */
  readonly #table = new Int32Array(MAX_STATES * 2);
  #tableBits = 0;

  get used(): Used {
    return { states: this.states, edges: this.edges, coefficients: this.coefficients };
  }

  /** Forgets all that has been counted since it was that full. */
  rewind({ states, edges, coefficients }: Used): void {
    this.states = states;
    this.edges = edges;
    this.coefficients = coefficients;
  }

  /** Begins a layer of at most so many edges. */
  beginLayer(edges: number): void {
    if (this.edges + edges > MAX_EDGES || this.states + edges > MAX_STATES) throw new OverBudget();
    spend(edges * COST.edge);
    this.#tableBits = 33 - Math.clz32(edges);
    for (let slot = (1 << this.#tableBits) - 1; slot >= 0; slot--) this.#table[slot] = -1;
  }

  /** This layer's state with the key, widened to take in the given range of mines. */
  stateFor(key: number, fewest: number, most: number): number {
    const mixed = Math.imul((key | 0) ^ Math.imul(key / 2 ** 32, 0x85ebca6b), 0x9e3779b1);
    let slot = mixed >>> (32 - this.#tableBits);
    for (let state = this.#table[slot]; state >= 0; state = this.#table[slot]) {
      if (this.key[state] === key) {
        this.fewest[state] = Math.min(this.fewest[state], fewest);
        this.most[state] = Math.max(this.most[state], most);
        return state;
      }
      slot = (slot + 1) & ((1 << this.#tableBits) - 1);
    }
    const state = this.states++;
    this.#table[slot] = state;
    this.key[state] = key;
    this.fewest[state] = fewest;
    this.most[state] = most;
    return state;
  }

  addEdge(from: number, to: number, mines: number): void {
    const edge = this.edges++;
    this.from[edge] = from;
    this.to[edge] = to;
    this.mines[edge] = mines;
  }

  /** Gives the states from `first` on their coefficients, all zero. */
  allocate(first: number): void {
    let end = this.coefficients;
    for (let state = first; state < this.states; state++) {
      this.base[state] = end - this.fewest[state];
      end += this.most[state] - this.fewest[state] + 1;
    }
    if (end > MAX_COEFFICIENTS) throw new OverBudget();
    spend((end - this.coefficients) * COST.coefficient);
    for (let at = this.coefficients; at < end; at++) this.ways[at] = 0;
    this.coefficients = end;
  }
}

let shared: Workspace | undefined;

/** The workspace, emptied. Counting is synchronous, so one is enough. */
export function freshWorkspace(): Workspace {
  shared ??= new Workspace();
  shared.rewind(EMPTY);
  return shared;
}
