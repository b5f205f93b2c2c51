// The board and its controls. They take the place of the picture before the script.
function start(setup) {
  const script = document.currentScript;
  const host = script?.previousElementSibling?.matches(".hb-play") ? script.previousElementSibling
    : [...document.querySelectorAll(".hb-play:not([data-turn])")].at(-1);
  if (!host) return;
  const rules = rulesOf(setup), words = setup.words;
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const names = [, words.black, words.red];
  const say = (key, ...args) => words[key].replace(/\{(\d)\}/g, (_, i) => args[i]);

  function add(parent, tag, attributes = {}, text = "") {
    const space = tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
    const child = parent.appendChild(document.createElementNS(space, tag));
    for (const name in attributes) child.setAttribute(name, attributes[name]);
    child.textContent = text;
    return child;
  }
  const controlStyle = "font:inherit;padding:3px 9px;color:#222;background:#f4f4f4;border:1px solid #999;border-radius:4px";
  const bar = () => add(host, "div", {style: "display:flex;flex-wrap:wrap;gap:6px 12px;align-items:center;margin:6px 0"});
  function menu(parent, name, choices, changed) {
    const select = add(add(parent, "label", {}, words[name] + " "), "select", {name, style: controlStyle});
    for (const [value, text] of choices) add(select, "option", {value}, text);
    select.onchange = changed;
    return select;
  }
  const button = (parent, name, onclick) => Object.assign(add(parent, "button", {name, type: "button", style: controlStyle}, words[name]), {onclick});

  // JupyterLab would take Enter and the arrows for its own shortcuts.
  host.setAttribute("data-lm-suppress-shortcuts", "true");
  host.onkeydown = event => event.shiftKey || event.key === "Escape" || event.stopPropagation();
  host.replaceChildren();

  const players = [[BLACK, words.black], [RED, words.red]], settings = bar();
  const side = menu(settings, "side", [...players, [0, words.friend]], restart);
  const starter = menu(settings, "starter", players, restart);
  const fresh = setup.pieces.map(() => true);
  const amounts = [...new Set(setup.rows.filter(row => row.splits).flatMap(row => row.takes.flatMap((ways, n) => ways ? [n] : [])))].sort((a, b) => a - b);
  const amount = amounts.length > 1 ? menu(settings, "amount", amounts.map(n => [n, n]), () => show()) : {value: amounts[0]};

  const board = add(host, "svg", {
    viewBox: `0 0 ${setup.width} ${setup.height}`, fill: "none", "stroke-linejoin": "round", role: "group", "aria-label": words.board,
    style: `display:block;width:${setup.width / 5}px;max-width:100%;height:auto;border-radius:4px`,
  });
  add(board, "g").innerHTML = setup.backdrop;
  const line = (piece, stroke, width) => add(board, "path", {d: piece.path, stroke, "stroke-width": width, "stroke-linecap": "round"});
  const glows = setup.pieces.map(piece => line(piece, "none", piece.edge < 0 ? 170 : 110));
  const drawings = setup.pieces.map(piece => Object.assign(add(board, "g"), {innerHTML: piece.svg}));
  const targets = setup.pieces.map((piece, i) => {
    const target = line(piece, "transparent", 130);
    target.dataset.piece = i;
    target.setAttribute("role", "button");
    target.setAttribute("aria-label", piece.edge >= 0 ? say("stick", piece.name || piece.edge) : say("counter", piece.counter + 1, piece.heap + 1));
    target.style.outline = "none";
    target.onclick = () => pick(i);
    target.onmouseenter = target.onfocus = () => glow(moveAt(i));
    target.onmouseleave = target.onblur = () => glow();
    target.onkeydown = event => press(event, i);
    return target;
  });
  const status = add(host, "p", {role: "status", tabindex: -1, style: "margin:6px 0;min-height:1.4em;outline:none"});
  const actions = bar();
  const undoButton = button(actions, "undo", undo), hintButton = button(actions, "hint", hint);
  button(actions, "again", restart);

  let history, legal, thinking, byKeyboard;
  const now = () => history.at(-1);
  const isHuman = player => +side.value === 0 || +side.value === player;

  // A click in a row takes the chosen amount: from that piece on, or else ending there.
  function moveAt(piece) {
    const fitting = legal.filter(move => !move.inRow || move.takes.length === +amount.value);
    return fitting.find(move => move.takes[0] === piece) ?? fitting.find(move => move.inRow && move.takes.includes(piece));
  }

  function glow(move) {
    glows.forEach((path, i) => path.setAttribute("stroke", move?.takes.includes(i) ? "#fc5" : move?.falls.includes(i) ? "#fec" : "none"));
  }

  function show(news = "") {
    const {state, player} = now(), moves = rules.moves(state, player);
    legal = isHuman(player) ? moves : [];
    drawings.forEach((drawing, i) => drawing.style.opacity = state[i] ? 1 : 0.08);
    targets.forEach((target, i) => {
      const open = !!moveAt(i);
      target.style.display = state[i] ? "" : "none";
      target.style.cursor = open ? "pointer" : "not-allowed";
      target.setAttribute("tabindex", open ? 0 : -1);
      target.setAttribute("aria-disabled", !open);
    });
    glow();
    const versus = +side.value !== 0;
    const turn = !moves.length ? say("over", names[player], names[other(player)]) + (versus ? " " + words[isHuman(player) ? "lost" : "won"] : "")
      : say(!versus ? "turn" : isHuman(player) ? "yourTurn" : "thinking", names[player]);
    status.textContent = `${news} ${turn}`.trim();
    host.dataset.turn = moves.length ? player : "";
    host.dataset.winner = moves.length ? "" : other(player);
    undoButton.disabled = lastChoice() < 0;
    hintButton.disabled = !legal.length;
    for (const control of [undoButton, hintButton]) control.style.opacity = control.disabled ? 0.5 : 1;
    if (byKeyboard) (targets.find((_, i) => moveAt(i)) ?? status).focus({preventScroll: true});
    byKeyboard &&= moves.length && !legal.length;
    clearTimeout(thinking);
    if (moves.length && !isHuman(player)) thinking = setTimeout(() => make(rules.choose(state, player)), calm ? 0 : 900);
  }

  function make(move) {
    const {state, player} = now(), piece = setup.pieces[move.takes[0]];
    history.push({state: rules.after(state, move), player: other(player)});
    if (!calm) {
      for (const i of move.takes) drawings[i].animate({opacity: [1, 0.08]}, 350);
      for (const i of move.falls) {
        drawings[i].animate({opacity: [1, 1, 0], transform: ["none", `translateY(${setup.height * 0.7}px)`]}, {duration: 700, easing: "ease-in"});
      }
    }
    show(piece.edge < 0 ? say("took", names[player], move.takes.length) : say(piece.name ? "cutNamed" : "cut", names[player], piece.name));
  }

  function pick(piece) {
    const move = moveAt(piece);
    if (move) make(move); else if (legal.length) show(words.illegal);
  }

  function press(event, piece) {
    const step = {ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1}[event.key];
    const open = targets.filter((_, i) => i === piece || moveAt(i));
    if (step) {
      open.at((open.indexOf(targets[piece]) + step) % open.length).focus({preventScroll: true});
    } else if ((event.key === "Enter" || event.key === " ") && !event.shiftKey) {
      byKeyboard = true;
      pick(piece);
    } else return;
    event.preventDefault();
  }

  function lastChoice() {
    return history.slice(0, -1).findLastIndex(turn => isHuman(turn.player));
  }

  function undo() {
    history.length = lastChoice() + 1;
    show();
  }

  function hint() {
    const [move] = rules.winning(now().state, now().player);
    if (move?.inRow) amount.value = move.takes.length;
    show(move ? words.thisWins : words.noneWins);
    glow(move);
  }

  function restart() {
    history = [{state: fresh, player: +starter.value}];
    show();
  }
  restart();
}
