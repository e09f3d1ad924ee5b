// A browser translates a page by putting <font> elements in the place of its text nodes. React goes on using those
// nodes, so each is put back just before React needs it, and the browser then translates it again.

/** The <font> that stands for each text, and the texts that each stands for. */
const standIns = new WeakMap<Node, Element>();
const originals = new WeakMap<Element, Node[]>();

const isFont = (node: Node | null): node is Element => node?.nodeName === 'FONT';

function putBack(text: Node): void {
  const font = standIns.get(text);
  const texts = (font && originals.get(font)) ?? [];
  font?.replaceWith(...texts);
  for (const each of texts) standIns.delete(each);
}

export function surviveTranslation(): void {
  const edits = new MutationObserver((records) => records.forEach(({ target }) => putBack(target)));

  function noteReplacements(records: MutationRecord[]): void {
    const fonts = new Set(records.flatMap(({ addedNodes }) => [...addedNodes].filter(isFont)));
    if (fonts.size === 0) return;
    for (const { addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      const font = [...addedNodes, previousSibling, nextSibling]
        .filter(isFont)
        .find((each) => fonts.has(each));
      for (const text of removedNodes) {
        if (!font || !(text instanceof Text) || text.parentNode) continue;
        standIns.set(text, font);
        originals.set(font, [...(originals.get(font) ?? []), text]);
        edits.observe(text, { characterData: true });
      }
    }
  }

  const page = new MutationObserver(noteReplacements);
  page.observe(document, { childList: true, subtree: true });

  function recall(node: Node | null): void {
    if (!(node instanceof Text) || node.parentNode) return;
    noteReplacements(page.takeRecords());
    putBack(node);
  }

  const { insertBefore, removeChild } = Node.prototype;
  Node.prototype.removeChild = function <Child extends Node>(child: Child): Child {
    recall(child);
    return removeChild.call(this, child) as Child;
  };
  Node.prototype.insertBefore = function <Child extends Node>(child: Child, before: Node | null): Child {
    recall(before);
    return insertBefore.call(this, child, before) as Child;
  };
}
