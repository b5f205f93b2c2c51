package wasm

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

const liberation = "codeberg.org/go-fonts/liberation"

// gonum/plot links twelve Liberation faces, which would be a fifth of the download. These are kept: the
// regular ones, and those that its formulas use. The family's regular face stands in for each of the others.
var keptFaces = []string{"sansregular", "monoregular", "serifregular", "serifitalic", "serifbold"}

// withFewerFonts puts a module with only the kept faces in the place of the real one.
func withFewerFonts(ctx context.Context, root string) error {
	original, err := runGo(ctx, root, "list", "-f", "{{.Module.Dir}}", liberation+"/liberationsansregular")
	if err != nil {
		return err
	}
	fonts := tree{"go.mod": []byte("module " + liberation)}
	for _, family := range []string{"sans", "mono", "serif"} {
		for _, style := range []string{"regular", "bold", "italic", "bolditalic"} {
			name := "liberation" + family + style
			source := fmt.Sprintf(`import regular "%s/liberation%sregular"; var TTF = regular.TTF`, liberation, family)
			if slices.Contains(keptFaces, family+style) {
				files, _ := fs.Glob(os.DirFS(original), name+"/*.ttf") // the pattern is well formed
				if len(files) != 1 {
					return fmt.Errorf("%s has %d fonts for %s", original, len(files), name)
				}
				if fonts[name+"/face.ttf"], err = fs.ReadFile(os.DirFS(original), files[0]); err != nil {
					return err
				}
				source = "import _ \"embed\"\n//go:embed face.ttf\nvar TTF []byte"
			}
			fonts[name+"/face.go"] = []byte("package " + name + "\n" + source)
		}
	}
	if err := fonts.write(filepath.Join(root, "fonts")); err != nil {
		return err
	}
	_, err = runGo(ctx, root, "mod", "edit", "-replace", liberation+"=./fonts")
	return err
}
