package scope

import (
	"go/ast"
	"slices"

	"hackenbush/kernel/internal/cells/syntax"
)

// step is some declarations and the statements that can be checked after them.
type step struct {
	declarations []ast.Decl
	statements   []ast.Stmt
}

// waiting is a declaration that has not found its step.
type waiting struct {
	decl     ast.Decl
	declares []string // for a method, its receiver
	isMethod bool
	needs    map[string]bool
}

func (w *waiting) neededBy(needs map[string]bool) bool {
	return slices.ContainsFunc(w.declares, func(name string) bool { return needs[name] })
}

// schedule orders a cell. As in a file, a function or type can be used above
// its declaration; so each comes as early as the variables that it uses allow.
func schedule(items []ast.Node) []step {
	var statements []ast.Stmt
	var queue []*waiting
	for _, item := range items {
		if statement, ok := item.(ast.Stmt); ok {
			statements = append(statements, statement)
		} else {
			queue = append(queue, &waiting{decl: item.(ast.Decl)})
		}
	}
	if len(queue) == 0 || len(statements) == 0 {
		return []step{{declarationsOf(queue), statements}}
	}
	for _, w := range queue {
		w.needs = syntax.Free(w.decl)
		for _, name := range syntax.Declared(w.decl) {
			w.declares = append(w.declares, name.Name)
		}
		if receiver := syntax.Receiver(w.decl); receiver != "" {
			w.declares, w.isMethod = []string{receiver}, true
		}
	}
	var steps []step
	unborn := map[string]bool{}
	for _, statement := range statements {
		for _, name := range syntax.Declared(statement) {
			unborn[name.Name] = true
		}
	}
	for _, statement := range statements {
		var ready []*waiting
		if ready, queue = release(queue, unborn, syntax.Free(statement)); ready != nil || steps == nil {
			steps = append(steps, step{declarations: declarationsOf(ready)})
		}
		steps[len(steps)-1].statements = append(steps[len(steps)-1].statements, statement)
		for _, name := range syntax.Declared(statement) {
			delete(unborn, name.Name)
		}
	}
	return append(steps, step{declarations: declarationsOf(queue)})
}

// release takes from the queue what waits for no unborn variable, and what the next statement cannot do without.
func release(queue []*waiting, unborn, needed map[string]bool) (ready, rest []*waiting) {
	blocked, forced := map[*waiting]bool{}, map[*waiting]bool{}
	for _, w := range queue {
		for name := range w.needs {
			blocked[w] = blocked[w] || unborn[name]
		}
		forced[w] = !w.isMethod && w.neededBy(needed)
	}
	for changed := true; changed; {
		changed = false
		for _, user := range queue {
			for _, used := range queue {
				if !used.neededBy(user.needs) {
					continue
				}
				// A type does not wait for its methods, but whatever may call them does.
				if blocked[used] && !blocked[user] && (!used.isMethod || isFunction(user.decl) && !user.isMethod) {
					blocked[user], changed = true, true
				}
				if forced[user] && !forced[used] && !used.isMethod {
					forced[used], changed = true, true
				}
			}
		}
	}
	for _, w := range queue {
		if forced[w] || !blocked[w] {
			ready = append(ready, w)
		} else {
			rest = append(rest, w)
		}
	}
	return ready, rest
}

func isFunction(decl ast.Decl) bool {
	_, ok := decl.(*ast.FuncDecl)
	return ok
}

func declarationsOf(queue []*waiting) []ast.Decl {
	var decls []ast.Decl
	for _, w := range queue {
		decls = append(decls, w.decl)
	}
	return decls
}
