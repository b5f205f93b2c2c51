package bindings

import "hackenbush/kernel/internal/cells/registry"

// Released notebooks may import these two by the paths that they had then.
func init() {
	for _, name := range []string{"hb", "display"} {
		registry.Alias("hackenbush/kernel/internal/prelude/"+name, "hackenbush/kernel/internal/vocabulary/"+name)
	}
}
