package cells

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"hackenbush/kernel/internal/cells/scope"
	"hackenbush/kernel/internal/cells/syntax"
)

// Inspect describes the name at the cursor, a byte offset, or else the function whose call the cursor is in.
func (s *Session) Inspect(code string, cursor int) (text string, found bool) {
	cursor = clampCursor(code, cursor)
	places := []int{cursor}
	tokens, _ := syntax.Scan(&syntax.Source{Text: code[:cursor]})
	if trimmed := strings.TrimRight(code[:cursor], " \t\n"); strings.HasSuffix(trimmed, ")") {
		tokens, _ = syntax.Scan(&syntax.Source{Text: trimmed[:len(trimmed)-1]})
	}
	for _, i := range slices.Backward(unclosed(tokens)) {
		if tokens[i].Kind == token.LPAREN {
			places = append(places, tokens[i].Offset)
		}
	}
	for _, place := range places {
		if start, end := wordAround(code, place); token.IsIdentifier(code[start:end]) {
			s.explore(code, start, code[start:end], func(p probe) { text = s.describe(p) })
		}
		if text != "" {
			return text, true
		}
	}
	return "", false
}

func (s *Session) describe(p probe) string {
	if p.name == nil {
		return ""
	}
	object := p.info.ObjectOf(p.name)
	if object == nil && p.selector == nil {
		object = cmp.Or(s.scope.Lookup(p.name.Name), types.Universe.Lookup(p.name.Name))
	}
	if object == nil {
		return ""
	}
	if imported, ok := object.(*types.PkgName); ok {
		pkg := imported.Imported()
		return paragraphs(fmt.Sprintf("package %s // import %q", pkg.Name(), pkg.Path()), s.scope.Library.Doc(pkg, ""))
	}
	key := object.Name()
	if selection := p.info.Selections[p.selector]; selection != nil {
		key = ownerOf(selection) + "." + key
	}
	if function, ok := object.(*types.Func); ok {
		object = function.Origin()
	}
	qualifier := func(pkg *types.Package) string {
		if pkg == object.Pkg() || pkg == s.scope.Package || pkg.Path() == s.config.Vocabulary {
			return ""
		}
		return pkg.Name()
	}
	doc := cmp.Or(s.scope.Doc(object), s.scope.Library.Doc(object.Pkg(), key), builtinHelp[object])
	if pkg := object.Pkg(); doc == "" && pkg != nil && pkg != s.scope.Package && !strings.HasPrefix(pkg.Path(), "hackenbush/") {
		doc = "See https://pkg.go.dev/" + pkg.Path() + "#" + key
	}
	if name, ok := object.(*types.TypeName); ok && name.Pkg() != nil {
		return paragraphs(s.typeHeading(name, qualifier), doc, s.withAliases(s.methodList(name, qualifier), name.Pkg(), qualifier))
	}
	heading := s.withAliases(types.ObjectString(object, qualifier), object.Pkg(), qualifier)
	if c, ok := object.(*types.Const); ok {
		heading += " = " + c.Val().String()
	}
	return paragraphs(heading, doc)
}

// withAliases spells types by the names that pkg and the vocabulary give them, which cells can use.
func (s *Session) withAliases(text string, pkg *types.Package, qualifier types.Qualifier) string {
	for _, owner := range []*types.Package{pkg, s.scope.Vocabulary()} {
		if owner == nil || owner == s.scope.Package {
			continue
		}
		for _, name := range scope.Members(owner) {
			alias, ok := owner.Scope().Lookup(name).Type().(*types.Alias)
			if !ok || alias.Obj().Name() != name {
				continue
			}
			if long := types.TypeString(types.Unalias(alias), qualifier); strings.ContainsAny(long, ".;") && strings.Contains(text, long) {
				text = regexp.MustCompile(`\b`+regexp.QuoteMeta(long)+`([^\w]|$)`).ReplaceAllString(text, name+"$1")
			}
		}
	}
	return text
}

func paragraphs(texts ...string) string {
	for i, text := range texts {
		texts[i] = strings.TrimSpace(text)
	}
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n\n")
}

// ownerOf names the type that declares a selected field or method.
func ownerOf(selection *types.Selection) string {
	t := selection.Recv()
	if method, ok := selection.Obj().(*types.Func); ok && method.Signature().Recv() != nil {
		t = method.Signature().Recv().Type()
	}
	if named := scope.NamedIn(t); named != nil {
		return named.Obj().Name()
	}
	return ""
}

func (s *Session) visible(member types.Object) bool {
	return member.Name() != "_" && (member.Exported() || member.Pkg() == s.scope.Package)
}

// typeHeading leaves out what a package keeps private.
func (s *Session) typeHeading(name *types.TypeName, qualifier types.Qualifier) string {
	var members []string
	keyword := "struct"
	switch u := name.Type().Underlying().(type) {
	case *types.Struct:
		for field := range u.Fields() {
			if s.visible(field) {
				members = append(members, "\t"+field.Name()+" "+types.TypeString(field.Type(), qualifier)+"\n")
			}
		}
	case *types.Interface:
		if keyword = "interface"; !u.IsMethodSet() {
			return types.ObjectString(name, qualifier)
		}
	default:
		return types.ObjectString(name, qualifier)
	}
	if members == nil {
		return "type " + name.Name() + " " + keyword
	}
	return "type " + name.Name() + " struct {\n" + strings.Join(members, "") + "}"
}

func (s *Session) methodList(name *types.TypeName, qualifier types.Qualifier) string {
	receiver, list := name.Type(), ""
	if !types.IsInterface(receiver) {
		receiver = types.NewPointer(receiver)
	}
	for selection := range types.NewMethodSet(receiver).Methods() {
		if method := selection.Obj(); s.visible(method) {
			list += "\n\t" + method.Name() + strings.TrimPrefix(types.TypeString(method.Type(), qualifier), "func")
		}
	}
	if list == "" {
		return ""
	}
	return "Methods:" + list
}

var builtinHelp = func() map[types.Object]string {
	help := map[types.Object]string{}
	for name, text := range map[string]string{
		"append": "append(list, items...) returns the slice with the items added at its end.",
		"cap":    "cap(list) is how long a slice can grow before it must move.",
		"clear":  "clear(x) empties a map, or sets a slice's elements to zero.",
		"close":  "close(channel) says that nothing more will be sent.",
		"copy":   "copy(to, from) copies as many elements as fit, and returns how many.",
		"delete": "delete(m, key) removes a key from a map.",
		"len":    "len(x) counts the elements of a slice, array, map or channel, or the bytes of a string.",
		"make":   "make([]T, n), make(map[K]V) and make(chan T) make a slice, a map and a channel.",
		"max":    "max(a, b, ...) is the greatest of some numbers or strings.",
		"min":    "min(a, b, ...) is the least of some numbers or strings.",
		"new":    "new(T) returns a pointer to a new zero T.",
		"panic":  "panic(x) stops the cell with x as its error, unless a deferred function calls recover.",
	} {
		help[types.Universe.Lookup(name)] = text
	}
	return help
}()
