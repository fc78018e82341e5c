package movingai_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"wheal/game/bench/internal/movingai"
	"wheal/world"
)

const (
	header    = "type octile\nheight 2\nwidth 4\nmap\n"
	goodMap   = header + ".GS.\n@OTW\n"
	goodQuery = "version 1\n0\tm.map\t4\t2\t0\t0\t3\t1\t3\n"
)

func read(t *testing.T, mapText, queryText string) (*world.Map, []movingai.Query, error) {
	t.Helper()
	write := func(name, text string) string {
		name = filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return name
	}
	tiles, err := movingai.ReadMap(write("m.map", mapText))
	if err != nil {
		return nil, nil, err
	}
	queries, err := movingai.ReadQueries(write("m.scen", queryText), tiles.Bounds())
	return tiles, queries, err
}

func TestFilesReadTheSameHoweverTheyWereSaved(t *testing.T) {
	for name, saved := range map[string]func(string) string{
		"clean":        func(s string) string { return s },
		"CRLF and BOM": func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
		"loose":        strings.NewReplacer("\t", "  ", "W\n", "W \n\n", "3\n", "3\n\n").Replace,
		"unfinished":   strings.TrimSpace,
		"no length":    strings.NewReplacer("\t3\n", "\n", "version 1\n", "").Replace,
		"UTF-16": func(s string) string {
			s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			return s
		},
	} {
		tiles, queries, err := read(t, saved(goodMap), saved(goodQuery))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if !slices.Equal(tiles.Rows(), []string{"....", "####"}) || !slices.Equal(queries, []movingai.Query{{To: world.Pt(3, 1)}}) {
			t.Errorf("%s: read %q and %v", name, tiles.Rows(), queries)
		}
	}
}

func TestBadFilesNameTheirFault(t *testing.T) {
	for _, c := range [][3]string{
		{"", goodQuery, `m.map: not a Moving AI map`},
		{goodQuery, goodMap, `m.map: line 1: a Moving AI map begins with`},
		{"type octile\nheight 2\nmap\n", goodQuery, "line 3: a width and a height"},
		{"height two\n", goodQuery, `line 1: the height must be a whole number, not "two"`},
		{"height -2\nwidth 4\nmap\n", goodQuery, "-2"},
		{"height 99999\nwidth 99999\nmap\n", goodQuery, "4096"},
		{header + "....\n", goodQuery, "the height is 2, but the rows number 1"},
		{header + "....\n...\n", goodQuery, "line 6: the width is 4, but this row's is 3"},
		{header + "....\n..é.\n", goodQuery, "line 6, column 3: 'é' is not one of the tiles"},
		{goodMap, "version 1\n", "m.scen: there are no queries"},
		{goodMap, goodMap, "m.scen: line 1: a query has 9 columns"},
		{goodMap, goodQuery + "0 m 4 2 0 x 1 1 0", `line 3: the start y must be a whole number`},
		{goodMap, "0 m 2 4 0 0 1 1 0", "for a map of 2×4, but the map is 4×2"},
		{goodMap, "0 m 4 2 -1 0 1 1 0", "the start (-1, 0) is off the map"},
		{goodMap, "0 m 4 2 0 0 4 1 0", "the goal (4, 1) is off the map"},
	} {
		if _, _, err := read(t, c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("got %v, want %q", err, c[2])
		}
	}
}
