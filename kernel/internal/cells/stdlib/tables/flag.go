package tables

import (
	"reflect"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/registry"
)

// boolFlag is the proxy of a flag that needs no value. Package flag does not export that interface.
type boolFlag struct{ proxy_flag_Value }

func init() { registry.AddProxy(reflect.TypeFor[boolFlag]()) }

func (f boolFlag) IsBoolFlag() (is bool) {
	celltype.Call(f.ProxyBase, "IsBoolFlag", &is)
	return is
}

func (f boolFlag) String() string {
	if celltype.Boxed(f) == nil {
		return "false" // flag is asking which default goes without saying
	}
	return f.proxy_flag_Value.String()
}
