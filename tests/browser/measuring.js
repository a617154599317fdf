// The board's size, and every word or control that is cut off or lies on another.
() => {
  const root = document.documentElement;
  const front = document.querySelector("dialog[open], #more:not([hidden])") ?? document.body;
  const box = (element) => element.getBoundingClientRect();
  const shown = (element) => element.checkVisibility({ checkVisibilityCSS: true, checkOpacity: true });
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const holds = (a, b) => a.left < b.left + 1.5 && b.right < a.right + 1.5 && a.top < b.top + 1 && b.bottom < a.bottom + 1;
  const isHiddenWhole = (element, line) => {
    const { overflowY, clipPath } = getComputedStyle(element);
    return clipPath !== "none" || (overflowY === "hidden" && !meet(box(element), line));
  };

  const things = [];
  const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    const name = walker.currentNode.data.trim();
    if (!name || !shown(element) || element.closest("#table, #player, select, textarea, svg")) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    for (const { x, y, width, height } of range.getClientRects()) {
      const ink = new DOMRect(x, y + height / 5, width, height * 0.6);
      if (![element, element.parentElement].some((holder) => isHiddenWhole(holder, ink)))
        things.push({ name, element, box: ink, isText: true });
    }
  }
  for (const element of front.querySelectorAll("button, select, textarea, [type=text], [type=range], #board"))
    if (shown(element)) things.push({ name: element.id || element.name || element.textContent, element, box: box(element) });

  const faults = new Set();
  const layer = ({ element }) => element.closest(".pinned, #dialog-body, .bar");
  for (const [place, thing] of things.entries()) {
    const frame = (thing.isText && thing.element.id !== "spares" && thing.element.closest("button, label, th, td, .tiles > div")) || front;
    const room = box(frame);
    const mayScroll = frame === front && front !== document.body;
    const within = mayScroll ? { left: room.left, right: room.right, top: -Infinity, bottom: Infinity } : room;
    if (!holds(within, thing.box) || thing.box.right > innerWidth + 1) faults.add(`“${thing.name}” is cut off`);
    for (const other of things.slice(0, place)) {
      const isOwnWord = thing.element.contains(other.element) && !thing.isText;
      if (!isOwnWord && layer(thing) === layer(other) && meet(thing.box, other.box))
        faults.add(`“${thing.name}” lies on “${other.name}”`);
    }
  }
  for (const scroller of [root, front, document.getElementById("dialog-body")])
    if (scroller && scroller !== document.body && scroller.scrollWidth > scroller.clientWidth + 1) faults.add("it is too wide");

  const [first, second] = [...document.querySelectorAll("[role=gridcell]")].map(box);
  return {
    faults: [...faults],
    side: Math.min(first.width, first.height),
    corner: [first.x + scrollX, first.y + scrollY],
    turned: second.top > first.top,
    scrolls: root.scrollHeight > innerHeight,
  };
}
