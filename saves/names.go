package saves

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const extension = ".wheal"

// fileName keeps the plain letters and digits of a name, for someone who looks in the folder.
// The hash keeps apart names that differ in any other way, even where files ignore case, and
// means that no file is called by a name that Windows reserves.
func fileName(name string) string {
	return fmt.Sprintf("%s-%.8x%s", plain(name), sha256.Sum256([]byte(name)), extension)
}

func plain(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	return fmt.Sprintf("%.40s", cmp.Or(strings.Join(words, "-"), "save"))
}

// The series of saves that the game makes unasked.
const (
	autosaves = "autosave"
	rescues   = "rescue"
)

// A turn is a place in one colony's series. Its number, unlike a date, cannot be set back.
type turn struct {
	series, origin string
	number         int
}

// file has dots in it, which no name that a player types can lead to.
func (t turn) file() string {
	return fmt.Sprintf("%s.%s.%06d%s", t.series, t.origin, t.number, extension)
}

var turnPattern = regexp.MustCompile(`^(autosave|rescue)\.([0-9a-f]{16})\.(\d{6,9})\.wheal$`)

func parseTurn(file string) (turn, bool) {
	match := turnPattern.FindStringSubmatch(file)
	if match == nil {
		return turn{}, false
	}
	number, _ := strconv.Atoi(match[3]) // the pattern has seen to that
	return turn{match[1], match[2], number}, true
}
