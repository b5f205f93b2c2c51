package scope

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"

	"hackenbush/kernel/internal/cells/syntax"
)

// lateMethod is a method of a type from an earlier cell. The checker cannot add
// one, but it does check a method called "_" without adding it to anything.
type lateMethod struct {
	decl   *ast.FuncDecl
	name   string
	object *types.Func
}

func (c *checker) isLate(decl ast.Decl, own map[string]bool) bool {
	receiver := syntax.Receiver(decl)
	return receiver != "" && !own[receiver] && c.Lookup(receiver) != nil
}

// typesFirst splits off the types and constants if a late method's signature
// names one. That signature is checked twice, and must mean the same both times.
func (c *checker) typesFirst(decls []ast.Decl) (first, rest []ast.Decl) {
	own, needed := declaredBy(decls), false
	for _, spec := range typeSpecs(decls) {
		// A method on an alias may belong to an older type.
		needed = needed || spec.Assign.IsValid() && slices.ContainsFunc(decls, func(d ast.Decl) bool { return syntax.Receiver(d) == spec.Name.Name })
	}
	for _, decl := range decls {
		if c.isLate(decl, own) {
			for name := range syntax.Free(decl.(*ast.FuncDecl).Type) {
				needed = needed || own[name]
			}
		}
		if group, ok := decl.(*ast.GenDecl); ok && group.Tok != token.VAR {
			first = append(first, decl)
		} else {
			rest = append(rest, decl)
		}
	}
	if !needed {
		return nil, decls
	}
	return first, rest
}

// attachLate adds late methods to their types, so that the cell can call them, and blanks their names.
func (c *checker) attachLate(decls []ast.Decl, reused map[string]types.Object) ([]*lateMethod, error) {
	defer func() {
		if c.staleInstances {
			c.refreshAll()
			c.undo = slices.Insert(c.undo, 0, c.refreshAll)
		}
	}()
	own := declaredBy(decls)
	var late []*lateMethod
	for _, decl := range decls {
		if c.isLate(decl, own) {
			method := decl.(*ast.FuncDecl)
			late = append(late, &lateMethod{decl: method, name: method.Name.Name})
			method.Name.Name = "_"
		}
	}
	for _, old := range reused {
		for _, name := range c.definitions[old].methods {
			if !slices.ContainsFunc(late, func(m *lateMethod) bool { return m.name == name && syntax.Receiver(m.decl) == old.Name() }) {
				if owner, ok := types.Unalias(old.Type()).(*types.Named); ok {
					c.retire(owner.Origin(), name)
				}
			}
		}
	}
	if late == nil {
		return nil, nil
	}
	headers := slices.DeleteFunc(slices.Clone(decls), func(decl ast.Decl) bool {
		group, ok := decl.(*ast.GenDecl)
		return ok && group.Tok == token.VAR
	})
	// A fault here may only be a late method that is not there yet; a real one is met again with the bodies.
	headerFault := c.run(headers, true, nil)
	for i, method := range late {
		if err := c.attach(method, late[:i]); err != nil {
			c.finishLate(late)
			if headerFault != nil {
				return nil, headerFault
			}
			return nil, err
		}
	}
	return late, nil
}

func (c *checker) attach(method *lateMethod, earlier []*lateMethod) error {
	pos := method.decl.Name.Pos()
	var owner *types.Named
	checked, ok := c.cell.Info.Defs[method.decl.Name].(*types.Func)
	if ok && checked.Signature().Recv() != nil {
		owner = receiverOf(checked)
	}
	if owner == nil || owner.Obj().Pkg() != c.Package || types.IsInterface(owner) {
		return &Error{pos, "cannot define new methods on " + syntax.Receiver(method.decl)}
	}
	if method.name == "_" {
		return nil
	}
	if fields, ok := owner.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			if field.Name() == method.name {
				return &Error{pos, "field and method with the same name " + method.name}
			}
		}
	}
	if slices.ContainsFunc(earlier, func(m *lateMethod) bool {
		return m.object != nil && m.name == method.name && receiverOf(m.object) == owner
	}) {
		return &Error{pos, fmt.Sprintf("method %s.%s already declared", owner.Obj().Name(), method.name)}
	}
	c.methodsChanged(owner)
	fresh := types.NewFunc(pos, c.Package, method.name, checked.Signature())
	if method.object = c.overwrite(owner, fresh); method.object == nil {
		c.retire(owner, method.name)
		owner.AddMethod(fresh)
		method.object, c.undo = fresh, append(c.undo, func() { rename(fresh, "_") })
	}
	return nil
}

// overwrite puts a method in the place of an older one that callers cannot tell from it, and returns that, or nil.
func (c *checker) overwrite(owner *types.Named, fresh *types.Func) *types.Func {
	for method := range owner.Methods() {
		if method.Name() != fresh.Name() {
			continue
		}
		old, oldType := *method, asFunction(method)
		if *method = *fresh; types.Identical(oldType, asFunction(method)) {
			c.undo = append(c.undo, func() { *method = old })
			return method
		}
		*method = old
	}
	return nil
}

// finishLate gives late methods their names back, and the signatures that their bodies were checked with.
func (c *checker) finishLate(late []*lateMethod) {
	for _, method := range late {
		method.decl.Name.Name = method.name
		if checked, ok := c.cell.Info.Defs[method.decl.Name].(*types.Func); ok && method.object != nil {
			*method.object = *types.NewFunc(method.object.Pos(), c.Package, method.name, checked.Signature())
			c.cell.Info.Defs[method.decl.Name] = method.object
		}
	}
}

func receiverOf(method *types.Func) *types.Named { return NamedIn(method.Signature().Recv().Type()) }

// NamedIn returns the declared type behind a receiver, without its pointer and its type arguments, or nil.
func NamedIn(receiver types.Type) *types.Named {
	t := types.Unalias(receiver)
	if pointer, ok := t.(*types.Pointer); ok {
		t = types.Unalias(pointer.Elem())
	}
	if named, ok := t.(*types.Named); ok {
		return named.Origin()
	}
	return nil
}

// asFunction returns a method's type with its receiver as a parameter. Type
// parameters are spelt as the declaration of the receiver's type has them.
func asFunction(method *types.Func) types.Type {
	s, owner := method.Signature(), receiverOf(method)
	var arguments []types.Type
	for parameter := range owner.TypeParams().TypeParams() {
		arguments = append(arguments, parameter)
	}
	if arguments != nil {
		instance, _ := types.Instantiate(nil, owner, arguments, false) // no error without validation
		for candidate := range instance.(*types.Named).Methods() {
			if candidate.Name() == method.Name() {
				s = candidate.Signature()
			}
		}
	}
	parameters := slices.AppendSeq([]*types.Var{s.Recv()}, s.Params().Variables())
	return types.NewSignatureType(nil, nil, nil, types.NewTuple(parameters...), s.Results(), s.Variadic())
}

// retire hides a type's method. It cannot be removed, so it is renamed "_".
func (c *checker) retire(owner *types.Named, name string) {
	for method := range owner.Methods() {
		if method.Name() == name {
			rename(method, "_")
			c.undo = append(c.undo, func() { rename(method, name) })
			c.methodsChanged(owner)
		}
	}
}

func rename(method *types.Func, name string) {
	*method = *types.NewFunc(method.Pos(), method.Pkg(), name, method.Signature())
}

func (c *checker) methodsChanged(owner *types.Named) {
	if !slices.Contains(c.cell.Amended, owner.Obj()) {
		c.cell.Amended = append(c.cell.Amended, owner.Obj())
	}
	c.staleInstances = c.staleInstances || owner.TypeParams() != nil
}

// refreshAll refreshes every type that later checking can come upon.
func (c *checker) refreshAll() {
	var all []types.Type
	infos := map[*types.Info]bool{c.cell.Info: true}
	for _, source := range c.generics {
		infos[source.Info] = true
	}
	for info := range infos {
		for _, of := range info.Types {
			all = append(all, of.Type)
		}
	}
	for _, object := range c.names {
		all = append(all, object.Type())
	}
	c.Refresh(all)
}

// Refresh makes the instances of generic types within these types forget the
// methods that they have worked out, for go/types expects those never to change.
func (s *Scope) Refresh(all []types.Type) {
	walker := Walker{Visit: func(named *types.Named) bool {
		if named != named.Origin() {
			fresh, _ := types.Instantiate(nil, named.Origin(), slices.Collect(named.TypeArgs().Types()), false) // no error without validation
			reflect.ValueOf(named).Elem().Set(reflect.ValueOf(fresh).Elem())
		}
		return named.Obj().Pkg() == s.Package
	}}
	for _, t := range all {
		walker.Walk(t)
	}
}
