//go:build !js

package cells

import _ "hackenbush/kernel/internal/cells/gophernotes" // the packages that a program adds
