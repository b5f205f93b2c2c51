package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"hackenbush/kernel/internal/cells/scope"
)

// A flow says that one type parameter is used in the argument for another.
type flow struct {
	from, to *types.TypeParam
	grows    bool // the argument is more than the parameter itself
	at       token.Pos
}

// refuseEndlessInstances finds generic code that needs itself at ever larger types.
// The type checker does so within a cell, but cannot see a cycle that spans several.
func (g *gatherer) refuseEndlessInstances() error {
	var flows []flow
	for _, decl := range g.generics {
		flows = append(flows, g.flowsIn(decl)...)
	}
	next := map[*types.TypeParam][]*types.TypeParam{}
	for _, f := range flows {
		next[f.from] = append(next[f.from], f.to)
	}
	for _, f := range flows {
		if f.grows && reaches(next, f.to, f.from, map[*types.TypeParam]bool{}) {
			return &scope.Error{Pos: f.at, Message: "instantiation cycle: this needs itself at ever larger types"}
		}
	}
	return nil
}

func reaches(next map[*types.TypeParam][]*types.TypeParam, from, goal *types.TypeParam, seen map[*types.TypeParam]bool) bool {
	seen[from] = true
	for _, to := range next[from] {
		if !seen[to] && reaches(next, to, goal, seen) {
			return true
		}
	}
	return from == goal
}

func (g *gatherer) flowsIn(decl *ast.FuncDecl) (flows []flow) {
	// A method spells its type's parameters anew.
	own := g.info.Defs[decl.Name].(*types.Func).Signature()
	declared := own.TypeParams()
	if own.Recv() != nil {
		declared = scope.NamedIn(own.Recv().Type()).TypeParams()
	}
	var at token.Pos
	instance := func(parameters *types.TypeParamList, arguments *types.TypeList) {
		for i := range min(parameters.Len(), arguments.Len()) {
			argument := types.Unalias(arguments.At(i))
			inside := scope.Walker{
				// A type declared in the function can hold its parameters.
				Visit: func(t *types.Named) bool {
					return t.TypeParams() == nil && decl.Pos() < t.Obj().Pos() && t.Obj().Pos() < decl.End()
				},
				Parameter: func(p *types.TypeParam) {
					if p.Index() < declared.Len() {
						flows = append(flows, flow{declared.At(p.Index()), parameters.At(i), argument != p, at})
					}
				},
			}
			inside.Walk(argument)
		}
	}
	instances := scope.Walker{Visit: func(t *types.Named) bool {
		instance(t.Origin().TypeParams(), t.TypeArgs())
		return false
	}}
	for node := range ast.Preorder(decl) {
		at = node.Pos()
		if e, ok := node.(ast.Expr); ok {
			instances.Walk(g.info.TypeOf(e))
		}
		if name, ok := node.(*ast.Ident); ok {
			if function, ok := g.info.Uses[name].(*types.Func); ok {
				instance(function.Signature().TypeParams(), g.info.Instances[name].TypeArgs)
			}
		}
	}
	return flows
}
