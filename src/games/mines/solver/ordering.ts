import { COST, spend } from './budget.ts';
import type { Box, Clue, Component } from './frontier.ts';

/** An order that never has more clues half done than this is quick, and no better one is sought. */
const NARROW = 6;

/** How many starting places are tried for a wide component. */
const STARTS = 6;

/** About how many more states each half-done clue brings. */
const STATES_PER_CLUE = 2.5;

/**
 * Orders the boxes so that few clues are half done at any time. The count's cost grows
 * exponentially with that width, and only linearly with the length.
 */
export function narrowOrder(component: Component, boardWidth: number): Box[] {
  const { boxes, clues } = component;
  // The boxes come in breadth-first order, which suits the chains that most frontiers are.
  if (clues.length <= NARROW || measure(boxes, clues).width <= NARROW) return boxes;

  const columnOf = (box: Box) => box.cells[0] % boardWidth;
  const orders = [
    boxes.toSorted((a, b) => a.cells[0] - b.cells[0]),
    boxes.toSorted((a, b) => columnOf(a) - columnOf(b) || a.cells[0] - b.cells[0]),
  ];
  for (let start = 0; start < STARTS; start++) {
    orders.push(
      finishingFirst(component, clues[Math.floor((start * (clues.length - 1)) / (STARTS - 1))]),
    );
  }
  const costs = orders.map((order) => measure(order, clues).cost);
  return orders[costs.indexOf(Math.min(...costs))];
}

function measure(order: Box[], clues: Clue[]): { width: number; cost: number } {
  for (const clue of clues) clue.left = clue.boxes.length;
  let halfDone = 0;
  let width = 0;
  let cost = 0;
  for (const box of order) {
    for (const clue of box.clues) {
      if (clue.left === clue.boxes.length) halfDone++;
      if (--clue.left === 0) halfDone--;
    }
    width = Math.max(width, halfDone);
    if (halfDone > NARROW / 2) cost += STATES_PER_CLUE ** halfDone;
  }
  return { width, cost };
}

/** Always finishes the half-done clue that has the fewest boxes left, the newest on a tie. */
function finishingFirst({ boxes, clues }: Component, start: Clue): Box[] {
  for (const clue of clues) clue.left = clue.boxes.length;
  for (const box of boxes) box.visited = false;
  const order: Box[] = [];
  let halfDone = [start];
  while (halfDone.length > 0) {
    spend(COST.step + 2 * halfDone.length * COST.look);
    const next = halfDone.reduce((best, clue) => (clue.left <= best.left ? clue : best));
    for (const box of next.boxes) {
      if (box.visited) continue;
      box.visited = true;
      order.push(box);
      for (const clue of box.clues) {
        if (clue.left-- === clue.boxes.length) halfDone.push(clue);
      }
    }
    halfDone = halfDone.filter((clue) => clue.left > 0);
  }
  return order;
}
