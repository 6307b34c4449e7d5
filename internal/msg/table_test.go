package msg

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

func TestEveryTextHasBothLanguages(t *testing.T) {
	files, count := token.NewFileSet(), 0
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "testdata") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.CompositeLit); ok {
				if text, ok := textOf(literal); ok {
					count++
					if fault := faultIn(text); fault != "" {
						t.Errorf("%s: %s: %q", files.Position(literal.Pos()), fault, text)
					}
				}
			}
		}
		return nil
	})
	if err != nil || count < 200 {
		t.Fatalf("found %d texts: %v", count, err)
	}
}

// textOf reads a literal that has an EN or KO key. go vet requires the keys.
func textOf(literal *ast.CompositeLit) (text Text, ok bool) {
	for _, element := range literal.Elts {
		if pair, isPair := element.(*ast.KeyValueExpr); isPair {
			switch fmt.Sprint(pair.Key) {
			case "EN":
				text.EN, ok = stringOf(pair.Value), true
			case "KO":
				text.KO, ok = stringOf(pair.Value), true
			}
		}
	}
	return text, ok
}

func stringOf(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.BasicLit:
		s, _ := strconv.Unquote(expr.Value)
		return s
	case *ast.BinaryExpr:
		return stringOf(expr.X) + stringOf(expr.Y)
	}
	return "?"
}

var (
	verb     = regexp.MustCompile(`%%|%(?:\[(\d+)\])?[-+#0]*\d*(?:\.\d+)?([a-zA-Z])`)
	sentence = regexp.MustCompile(`[a-z]{2,} [a-z]{2,}`)
)

func faultIn(text Text) string {
	isHangul := func(r rune) bool { return unicode.Is(unicode.Hangul, r) }
	switch {
	case text.EN == "" || text.KO == "":
		return "a language is missing"
	case sentence.MatchString(text.KO) && !strings.ContainsFunc(text.KO, isHangul):
		return "not translated"
	case !maps.Equal(arguments(text.EN), arguments(text.KO)):
		return "the languages take different arguments"
	}
	return ""
}

// arguments returns the verb that a format uses for each of its arguments.
func arguments(format string) map[int]string {
	verbs, next := map[int]string{}, 1
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if match[1] != "" {
			next, _ = strconv.Atoi(match[1])
		}
		if match[2] != "" {
			verbs[next] = match[2]
			next++
		}
	}
	return verbs
}

func TestFaultsInTextsAreFound(t *testing.T) {
	for _, text := range []Text{{EN: "only one"}, {"two words", "two words"}, {"%d of %s", "%s 중 %d"}} {
		if faultIn(text) == "" {
			t.Errorf("%q passes", text)
		}
	}
}
