// Package version names the build that is running.
package version

import (
	"runtime/debug"
	"strings"
)

// release is set by the linker when the release archives are built.
var release string

// String returns the release, such as "1.2.0", or else what Go recorded of the checkout.
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "0.0.0-dev"
}
