// Package game has the short partizan games under normal play, in canonical form.
//
// A [Game] is an immutable value. Equal games are ==, so they serve as map keys.
// Methods that take a context can be slow: they stop when the context ends or
// when they outgrow its memory budget (see [WithBudget]). Each starts afresh;
// a [Calculator] keeps what it has worked out from one call to the next.
//
// To find the value of a game given by its rules, implement [Ruleset] and call [Solve].
package game
