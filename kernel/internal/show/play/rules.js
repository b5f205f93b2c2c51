// The rules, and perfect play from the table that table.go describes. A state
// is an array that says of each piece whether it still stands.
const BLACK = 1, RED = 2, GREEN = 3;
const other = player => BLACK + RED - player;

function rulesOf(setup) {
  const numbered = setup.pieces.map((piece, index) => ({...piece, index}));
  const parts = setup.parts.map(part => {
    let set = 0;
    return {
      childish: part.childish,
      sticks: part.sticks.map(stick => ({...stick, piece: numbered.find(p => p.edge === stick.edge).index})),
      values: new Map(part.gaps.map((gap, i) => [set += gap, part.values[i]])),
    };
  });
  const rows = setup.rows.map(row => ({
    ...row,
    counters: numbered.filter(p => p.edge < 0 && p.term === row.term && p.heap === row.heap)
      .sort((a, b) => a.counter - b.counter).map(p => p.index),
  }));

  function runs(row, state) {
    const found = [[]];
    for (const piece of row.counters) {
      if (state[piece]) found.at(-1).push(piece); else found.push([]);
    }
    return found;
  }

  function falling(part, state, cut) {
    const grounded = new Set([0]);
    let loose = part.sticks.filter(stick => stick !== cut && state[stick.piece]);
    for (let before = -1; before !== loose.length;) {
      before = loose.length;
      loose = loose.filter(({from, to}) => !((grounded.has(from) || grounded.has(to)) && grounded.add(from).add(to)));
    }
    return loose.map(stick => stick.piece);
  }

  // A move has the pieces it takes, of which the first is the one to click, and those that fall.
  function moves(state, player) {
    const found = [];
    for (const part of parts) {
      for (const stick of part.sticks) {
        if (!state[stick.piece] || stick.color === other(player)) continue;
        const falls = falling(part, state, stick);
        if (!part.childish || stick.color === GREEN || !falls.length) found.push({takes: [stick.piece], falls});
      }
    }
    for (const row of rows) {
      for (const run of runs(row, state)) {
        for (let left = 0; left < run.length; left++) {
          for (let right = row.splits ? run.length - left - 1 : 0; right >= 0; right--) {
            const takes = run.slice(left, run.length - right);
            if (row.takes[takes.length] >> (left > 0) + (right > 0) & 1) found.push({takes, falls: [], inRow: row.splits});
          }
        }
      }
    }
    return found;
  }

  const after = (state, move) => state.map((stands, i) => stands && !move.takes.includes(i) && !move.falls.includes(i));

  // Outcomes are numbered zero, positive, negative, fuzzy: 1 and 2 are the players' own numbers.
  function wins(state, player, move) {
    const left = after(state, move);
    const values = parts.map(part => part.values.get(part.sticks.reduce((set, stick, i) => set + left[stick.piece] * 2 ** i, 0)));
    values.push(rows.reduce((nimSum, row) => runs(row, left).reduce((x, run) => x ^ row.nimValues[run.length], nimSum), 0));
    const outcome = values.reduce((sum, value, i) => setup.sums[i][sum][value], 0);
    return outcome === 0 || outcome === player;
  }

  const winning = (state, player) => moves(state, player).filter(move => wins(state, player, move));

  // With no way to win, it takes as little as it can and hopes for a slip.
  function choose(state, player) {
    let choices = winning(state, player);
    if (!choices.length) {
      const size = move => move.takes.length + move.falls.length;
      choices = moves(state, player);
      const least = Math.min(...choices.map(size));
      choices = choices.filter(move => size(move) === least);
    }
    return choices[Math.floor(Math.random() * choices.length)];
  }

  return {moves, after, winning, choose};
}
