package main

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

const (
	module     = "hackenbush"
	vocabulary = module + "/kernel/internal/vocabulary"
	plotPath   = "gonum.org/v1/plot"
	gonumPath  = "gonum.org/v1/gonum"
)

// set is a group of packages whose bindings are written together.
type set struct {
	folder    string // where the files go, from the module's root
	prefix    string // how their names begin
	trim      string // the part of an import path that file names leave out
	patterns  []string
	platforms []string // a name is bound only if all of these declare it alike
	withDocs  bool
	// omitted are the beginnings of the paths that the browser's kernel leaves out, to stay small.
	omitted []string
	// copies are files at the module's root, which no package can embed from there.
	copies []string
}

var releasePlatforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

var sets = map[string]set{
	"std": {folder: "kernel/internal/cells/stdlib/tables", platforms: releasePlatforms, patterns: strings.Fields(`
		archive/tar archive/zip bufio bytes cmp compress/... container/... context
		crypto crypto/aes crypto/cipher crypto/des crypto/ecdh crypto/ecdsa crypto/ed25519 crypto/elliptic crypto/hmac
		crypto/md5 crypto/rand crypto/rc4 crypto/rsa crypto/sha1 crypto/sha256 crypto/sha3 crypto/sha512 crypto/subtle
		crypto/tls crypto/x509 crypto/x509/pkix database/sql database/sql/driver
		encoding encoding/ascii85 encoding/asn1 encoding/base32 encoding/base64 encoding/binary encoding/csv
		encoding/gob encoding/hex encoding/json encoding/pem encoding/xml errors flag fmt
		go/ast go/constant go/format go/parser go/printer go/scanner go/token hash/... html/... image/...
		index/suffixarray io/... iter log log/slog maps math/... mime/... net net/http net/http/cookiejar
		net/http/httptest net/http/httputil net/mail net/netip net/textproto net/url os os/exec os/signal os/user
		path/... reflect regexp/... runtime runtime/debug slices sort strconv strings sync/... testing testing/fstest testing/iotest
		text/... time unicode/... unique`),
		omitted: strings.Fields(`archive/ compress/bzip2/ crypto/ database/ encoding/asn1/ encoding/gob/ encoding/pem/ go/format/ go/printer/
		html/template/ index/ log/slog/ mime/ net/ os/exec/ os/signal/ os/user/ testing/ text/template/`)},
	"plot": {
		folder: "kernel/internal/vocabulary/bindings", prefix: "gonum_", trim: path.Dir(plotPath) + "/",
		platforms: releasePlatforms[:1],
		patterns: []string{
			plotPath, plotPath + "/font", plotPath + "/palette/...", plotPath + "/plotter", plotPath + "/plotutil",
			plotPath + "/text", plotPath + "/vg", plotPath + "/vg/draw", plotPath + "/vg/vgimg", plotPath + "/vg/vgpdf",
			plotPath + "/vg/vgsvg", gonumPath + "/mat", gonumPath + "/stat",
		},
		omitted: []string{gonumPath + "/"},
	},
	"module": {folder: "kernel/internal/live/wasm", copies: []string{"go.mod", "go.sum"}},
	"project": {
		folder: "kernel/internal/vocabulary/bindings", prefix: "own_", trim: module + "/",
		platforms: releasePlatforms[:1], withDocs: true,
		patterns: []string{module + "/engine/...", module + "/plots/...", vocabulary + "/hb", vocabulary + "/display"},
	},
}

// optional lists, for an interface, the further ones that compiled code looks
// for in a value. Each combination of them gets a proxy.
var optional = map[string][]string{
	plotPath + ".Plotter":      {"DataRanger", "GlyphBoxer", "Thumbnailer"},
	plotPath + "/plotter.XYer": {"XErrorer", "YErrorer"},
	"io.Reader":                {"WriterTo", "ByteReader", "Closer"},
	"io.Writer":                {"StringWriter", "ReaderFrom", "Closer"},
}

// generate returns the content of the set's files by name.
func (s set) generate(root string) (map[string][]byte, error) {
	loader := newLoader(root)
	var apis []*api
	for i, platform := range s.platforms {
		packages, err := loader.load(platform, s.patterns)
		if err != nil {
			return nil, err
		}
		for j, pkg := range packages {
			described, err := describe(pkg, s.withDocs)
			switch {
			case err != nil:
				return nil, err
			case i == 0:
				apis = append(apis, described)
			case len(packages) != len(apis):
				return nil, fmt.Errorf("%s has other packages than %s", platform, s.platforms[0])
			default:
				apis[j].intersect(described)
			}
		}
	}
	files := map[string][]byte{}
	var omitted string
	for _, a := range apis {
		inBrowser := !slices.ContainsFunc(s.omitted, func(start string) bool { return strings.HasPrefix(a.pkg.Path()+"/", start) })
		if !inBrowser {
			omitted += fmt.Sprintf("\t\t%q,\n", a.pkg.Path())
		}
		short := strings.TrimPrefix(strings.TrimPrefix(a.pkg.Path(), vocabulary+"/"), s.trim)
		if err := a.write(files, path.Base(s.folder), s.prefix+strings.ReplaceAll(short, "/", "_"), inBrowser); err != nil {
			return nil, fmt.Errorf("%s: %w", a.pkg.Path(), err)
		}
	}
	if omitted != "" {
		files[s.prefix+"omitted.gen.go"] = fmt.Appendf(nil, omittedFile, path.Base(s.folder), omitted)
	}
	for _, name := range s.copies {
		text, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			return nil, err
		}
		files[s.prefix+name+".gen.txt"] = unixLines(text)
	}
	return files, nil
}

const omittedFile = generatedMark + `

//go:build js

package %s

import "` + cellsPath + `/registry"

func init() {
	registry.Omit(
%s	)
}
`

// isPublic reports whether a package that a pattern matched is meant for cells.
func isPublic(importPath string) bool {
	if importPath == module+"/engine" {
		return false // it declares nothing
	}
	return strings.HasPrefix(importPath, vocabulary+"/") || !strings.Contains(importPath+"/", "/internal/") && !strings.HasPrefix(importPath, "internal/")
}
