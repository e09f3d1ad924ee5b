/** Runs in a page. As a browser's translator does, it puts a <font> in the place of each run of text nodes, as they come. */
export function translator() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const isSkipped =
        !text.data.trim() ||
        text.parentElement?.closest('font, svg, script, style, option, textarea, [translate=no]');
      if (isSkipped || !text.isConnected) continue;
      const run = [text];
      while (run.at(-1).nextSibling instanceof Text) run.push(run.at(-1).nextSibling);
      const font = document.createElement('font');
      font.append(
        Object.assign(document.createElement('font'), { textContent: run.map(({ data }) => data).join('') }),
      );
      text.before(font);
      for (const each of run) each.remove();
    }
  };
  // Not before React has taken the page over.
  const isLive = () =>
    document.body &&
    Object.keys(document.body).some((key) => key.startsWith('__react')) &&
    document.querySelector('main');
  setInterval(() => isLive() && translate(), 300);
}
