package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// api is what cells see of one package.
type api struct {
	pkg      *types.Package
	entries  map[string]*entry // by name, or by "Type.Method"
	generic  map[string][]byte // the files named *.generic.go
	comments comments
	imports  map[*types.Package]string
	current  *entry // the entry being written
	queue    []*types.TypeName
}

// entry is one declaration.
type entry struct {
	object types.Object
	text   string
	uses   map[*types.Package]bool
	varies bool // a constant whose value depends on the platform
}

// describe writes out the exported declarations of a package and the unexported
// types that they mention. Nothing private appears, so that the text changes
// only when the package's API does.
func describe(pkg loaded, withDocs bool) (*api, error) {
	a := &api{pkg: pkg.Package, entries: map[string]*entry{}, generic: map[string][]byte{}, imports: map[*types.Package]string{}}
	a.comments = readComments(pkg.files, withDocs)
	mentioned := map[string]bool{}
	for path, file := range pkg.files {
		if !strings.HasSuffix(path, ".generic.go") {
			continue
		}
		source, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		a.generic[strings.TrimSuffix(filepath.Base(path), ".generic.go")] = unixLines(source)
		for node := range ast.Preorder(file) {
			if name, ok := node.(*ast.Ident); ok {
				mentioned[name.Name] = true
			}
		}
	}
	for _, name := range pkg.Scope().Names() {
		if object := pkg.Scope().Lookup(name); object.Exported() && (!a.comments.hidden[name] || mentioned[name]) {
			a.declare(object)
		}
	}
	for i := 0; i < len(a.queue); i++ {
		a.declare(a.queue[i])
	}
	return a, nil
}

func (a *api) begin(key string, object types.Object) *entry {
	a.current = &entry{object: object, uses: map[*types.Package]bool{}}
	a.entries[key] = a.current
	return a.current
}

func (a *api) declare(object types.Object) {
	name := object.Name()
	if a.entries[name] != nil {
		return
	}
	e := a.begin(name, object)
	switch object := object.(type) {
	case *types.Const:
		e.text = a.constantHead(object) + literal(object)
	case *types.Var:
		e.text = "var " + name + " " + a.typeText(object.Type())
	case *types.Func:
		e.text = "func " + name + a.typeParameters(object.Signature().TypeParams()) + a.signature(object.Signature())
	case *types.TypeName:
		if alias, ok := object.Type().(*types.Alias); ok {
			e.text = "type " + name + a.typeParameters(alias.TypeParams()) + " = " + a.typeText(alias.Rhs())
			break
		}
		named := object.Type().(*types.Named)
		e.text = "type " + name + a.typeParameters(named.TypeParams()) + " "
		if fields, ok := named.Underlying().(*types.Struct); ok {
			e.text += a.publicStruct(named, fields)
		} else {
			e.text += a.typeText(named.Underlying())
		}
		a.declareMethods(named)
	}
}

func (a *api) constantHead(c *types.Const) string {
	if basic, ok := c.Type().(*types.Basic); ok && basic.Info()&types.IsUntyped != 0 {
		return "const " + c.Name() + " = "
	}
	return "const " + c.Name() + " " + a.typeText(c.Type()) + " = "
}

// literal writes a constant's exact value, in a form that keeps its kind.
func literal(c *types.Const) string {
	value := c.Val()
	switch c.Type() {
	case types.Typ[types.UntypedRune]:
		return `'\x00' + ` + value.ExactString()
	case types.Typ[types.UntypedFloat]:
		value = constant.ToFloat(value)
	}
	if value.Kind() == constant.Float {
		return constant.Num(value).ExactString() + ".0 / " + constant.Denom(value).ExactString() + ".0"
	}
	return value.ExactString()
}

// publicStruct writes a struct's visible fields. One field, named "_" and the
// type's name, stands for all the others.
func (a *api) publicStruct(named *types.Named, fields *types.Struct) string {
	var lines []string
	private := false
	for i := range fields.NumFields() {
		field := fields.Field(i)
		if field.Exported() {
			lines = append(lines, a.comments.text[named.Obj().Name()+"."+field.Name()]+a.field(fields, i))
			continue
		}
		private = true
		if inner, ok := field.Type().Underlying().(*types.Struct); ok && field.Embedded() {
			for promoted := range inner.Fields() {
				if found, _, _ := types.LookupFieldOrMethod(named, true, nil, promoted.Name()); found == promoted && promoted.Exported() {
					lines = append(lines, promoted.Name()+" "+a.typeText(promoted.Type()))
				}
			}
		}
	}
	if private && types.Comparable(named) {
		lines = append(lines, "_"+named.Obj().Name()+" int")
	} else if private {
		lines = append(lines, "_"+named.Obj().Name()+" func()")
	}
	return "struct {\n" + strings.Join(lines, "\n") + "\n}"
}

// declareMethods declares a type's own methods, and those that it gets through private fields.
func (a *api) declareMethods(named *types.Named) {
	if types.IsInterface(named) {
		return
	}
	name := named.Obj().Name()
	onValue := types.NewMethodSet(named)
	for selection := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		method := selection.Obj().(*types.Func)
		key := name + "." + method.Name()
		if path := selection.Index(); len(path) > 1 && named.Underlying().(*types.Struct).Field(path[0]).Exported() {
			continue
		}
		if a.comments.hidden[key] || !method.Exported() && !a.seals(method) {
			continue
		}
		receiver := name
		if onValue.Lookup(method.Pkg(), method.Name()) == nil {
			receiver = "*" + name
		}
		var parameters []string
		for parameter := range method.Signature().RecvTypeParams().TypeParams() {
			parameters = append(parameters, parameter.Obj().Name())
		}
		if parameters != nil {
			receiver += "[" + strings.Join(parameters, ", ") + "]"
		}
		if own := method.Signature().Recv().Name(); own != "" && len(selection.Index()) == 1 {
			receiver = own + " " + receiver
		}
		a.begin(key, method).text = "func (" + receiver + ") " + a.method(method)
	}
}

// seals reports whether an exported interface demands this unexported method.
func (a *api) seals(method *types.Func) bool {
	for _, name := range a.pkg.Scope().Names() {
		object := a.pkg.Scope().Lookup(name)
		if demands, ok := object.Type().Underlying().(*types.Interface); ok && object.Exported() && method.Pkg() == a.pkg {
			for demanded := range demands.Methods() {
				if demanded.Id() == method.Id() {
					return true
				}
			}
		}
	}
	return false
}

// intersect keeps what another platform declares alike.
func (a *api) intersect(other *api) {
	for _, key := range slices.Sorted(maps.Keys(a.entries)) {
		mine, theirs := a.entries[key], other.entries[key]
		_, isConstant := mine.object.(*types.Const)
		switch {
		case theirs != nil && theirs.text == mine.text:
		case theirs != nil && isConstant:
			mine.varies = true
		default:
			delete(a.entries, key)
		}
	}
}

// source returns the declarations as a file. A constant that varies has the
// value "_", which the kernel fills in from the tables.
func (a *api) source() string {
	var body strings.Builder
	used := map[*types.Package]bool{}
	for _, key := range slices.Sorted(maps.Keys(a.entries)) {
		e := a.entries[key]
		maps.Copy(used, e.uses)
		text := e.text
		if e.varies {
			text = a.constantHead(e.object.(*types.Const)) + "_"
		}
		if doc := a.comments.text[key]; doc != "" {
			body.WriteString("\n" + doc)
		}
		body.WriteString(text + "\n")
	}
	var imports []string
	for pkg := range used {
		imports = append(imports, fmt.Sprintf("import %s %s\n", a.imports[pkg], strconv.Quote(pkg.Path())))
	}
	slices.Sort(imports)
	return fmt.Sprintf("%s\n\n%spackage %s\n\n%s\n%s", generatedMark, a.comments.text[""], a.pkg.Name(), strings.Join(imports, ""), body.String())
}
