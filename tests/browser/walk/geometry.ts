/**
 * Runs in the page, and finds by measuring alone what is clipped, overlapping or too small. It
 * knows little of the app's markup: a thing is any line of text, control, picture or filled box.
 *
 * `insets` are the notch and the home bar. With `mayScroll`, even the play screen may scroll.
 */
export function measure({ insets = [0, 0, 0, 0], mayScroll = false } = {}) {
  const CONTROLS = "button, input, textarea";
  const SLACK = 1;
  const main = document.querySelector("main");
  const faults = new Set();
  const styles = new Map(
    [main, ...main.querySelectorAll("*")].map((e) => [e, getComputedStyle(e)]),
  );
  const safeArea = {
    top: insets[0],
    right: innerWidth - insets[1],
    bottom: innerHeight - insets[2],
    left: insets[3],
  };

  const nameOf = (node) => {
    const words = (node.ariaLabel ?? node.textContent).replace(/\s+/g, " ").trim().slice(0, 24);
    return words ? `“${words}”` : `<${node.localName} ${node.classList}>`;
  };
  const fitsAcross = (a, b) => a.left >= b.left - SLACK && a.right <= b.right + SLACK;
  const fitsDown = (a, b) => a.top >= b.top - SLACK && a.bottom <= b.bottom + SLACK;
  const fits = (a, b) => fitsAcross(a, b) && fitsDown(a, b);
  const common = (a, b) => ({
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
    left: Math.max(a.left, b.left),
  });
  const isRoomy = (r, least = SLACK) => r.right - r.left > least && r.bottom - r.top > least;
  const overlap = (a, b) => isRoomy(common(a, b));
  const isFilled = (element) => !/^rgba.* 0\)$/.test(styles.get(element).backgroundColor);
  const scrolls = (element) => styles.get(element).overflowY === "auto";
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true }) &&
    !element.closest(".unseen, .confetti, .scenery");

  function* ancestors(node) {
    while ((node = node.parentElement) !== main) yield node;
  }

  /** A font's box is taller than its letters, and may rightly reach into the next line's. */
  function linesOf(text, from = 0, to = text.length) {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    return [...range.getClientRects()].filter((line) => isRoomy(line))
      .map(({ top, right, bottom, left, height }) => (
        { top: top + height / 6, right, bottom: bottom - height / 6, left }
      ));
  }

  function findThings() {
    const things = [];
    for (const element of styles.keys()) {
      if (element === main || element.parentElement.closest("svg")) continue;
      if (!isShown(element) && styles.get(element).display !== "contents") continue;
      if (element.matches(`${CONTROLS}, canvas, svg`) || isFilled(element)) {
        things.push({ node: element, box: element.getBoundingClientRect() });
      }
      for (const node of element.childNodes) {
        if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
        const lines = linesOf(node);
        things.push(...lines.map((box) => ({ node, box })));
        if (lines.length > 1) checkWords(node);
      }
    }
    return things;
  }

  function checkWords(text) {
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      const tops = linesOf(text, index, index + word.length).map(({ top }) => top);
      if (new Set(tops).size > 1) faults.add(`“${word}” is broken`);
    }
  }

  /** Checks a thing against all that holds it, and gives the part of it that shows. */
  function partInView({ node, box }) {
    let [part, isScrolled, isBadge] = [box, false, false];
    for (const holder of ancestors(node)) {
      const style = styles.get(holder);
      isBadge ||= styles.get(node)?.position === "absolute";
      if (style.overflowX !== "visible" || (isFilled(holder) && !isBadge)) {
        const frame = holder.getBoundingClientRect();
        if (style.textOverflow === "ellipsis") part = common(part, frame);
        const reach = scrolls(holder)
          ? { top: frame.top, bottom: frame.top + holder.scrollHeight }
          : frame;
        if (!fitsAcross(part, frame) || !(isScrolled || fitsDown(part, reach))) {
          faults.add(`${nameOf(node)} spills out of <${holder.localName} ${holder.classList}>`);
        }
        if (scrolls(holder)) [part, isScrolled] = [common(part, frame), true];
      }
      isBadge ||= style.position === "absolute";
    }
    if (isRoomy(part) && !fits(part, safeArea)) faults.add(`${nameOf(node)} is off the screen`);
    return part;
  }

  function checkScrollers() {
    for (const element of styles.keys()) {
      if (!scrolls(element) || element.matches("textarea")) continue;
      element.scrollTop = 0;
      if (element.scrollHeight <= element.clientHeight + 2 * SLACK) continue;
      const name = `<${element.localName} ${element.classList}>`;
      if (element.clientHeight < 44) faults.add(`${name} scrolls in a slit`);
      const hasPrize = innerHeight < 320 && element.querySelector(".unlock");
      if (!mayScroll && !hasPrize && element.closest(".table, .replay")) {
        faults.add(`${name} has to scroll`);
      }
    }
  }

  function checkOverlaps(things) {
    const controlOf = (node) => (node.closest ? node : node.parentElement).closest("button, label");
    const isTag = (node) => (node.closest ? node : node.parentElement).closest(".tag");
    things.forEach((a, index) => {
      for (const b of things.slice(index + 1)) {
        if (!overlap(a.part, b.part) || a.node.contains(b.node) || b.node.contains(a.node)) {
          continue;
        }
        // A control may wear a badge, and a label lies under its input.
        const isText = !a.node.closest && !b.node.closest;
        if (!isText && controlOf(a.node) && controlOf(a.node) === controlOf(b.node)) continue;
        if (a.node.localName === "canvas" && isTag(b.node)) continue;
        faults.add(`${nameOf(a.node)} overlaps ${nameOf(b.node)}`);
      }
    });
  }

  /** Only name tags stand on the board, and they must keep off everything there. */
  function checkTags(board) {
    const { game, turned } = board.show.view;
    const { width, height, snakes, food, items, portals = [] } = game.snapshot();
    const frame = board.getBoundingClientRect();
    const side = frame.width / (turned ? height : width);
    const cells = [...snakes.flatMap((s) => s.cells), ...[...food, ...items].map((f) => f.cell)];
    for (const [row, column] of [...cells, ...portals]) {
      const [x, y] = turned ? [height - 1 - row, column] : [column, row];
      const [left, top] = [frame.left + x * side, frame.top + y * side];
      const cell = { top, right: left + side, bottom: top + side, left };
      for (const tag of main.querySelectorAll(".tag > *")) {
        if (overlap(tag.getBoundingClientRect(), cell)) faults.add(`${nameOf(tag)} covers a piece`);
      }
    }
  }

  function checkBoxes(things) {
    for (const { node, box, part } of things.filter(({ node }) => node.matches)) {
      if (node.matches(CONTROLS)) {
        if (!isRoomy(box, 43.9)) faults.add(`${nameOf(node)} is under 44 px`);
        const isMain = node.matches("footer .primary") || (!mayScroll && node.matches(".play"));
        if (isMain && !fitsDown(box, part)) faults.add(`${nameOf(node)} is out of view`);
      } else if (isRoomy(box, 60) && !node.matches("canvas, svg")) {
        const isEmpty = !things.some((other) => other.node !== node && node.contains(other.node));
        if (isEmpty) faults.add(`${nameOf(node)} is an empty box`);
      }
    }
  }

  checkScrollers();
  const things = findThings().map((thing) => ({ ...thing, part: partInView(thing) }));
  if (things.length === 0) faults.add("nothing shows");
  checkOverlaps(things.filter(({ part }) => isRoomy(part)));
  checkBoxes(things);
  const board = main.querySelector(".field snake-board");
  if (board) checkTags(board);
  const { x, y, width, height } = board?.querySelector("canvas").getBoundingClientRect() ?? {};
  return { faults: [...faults], board: board && { x, y, width, height } };
}
