package foreman

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wheal/world"
)

// wishes are what the floor makes of a standing order. It knows the words of its own deeds and a
// few more, and passes over the rest. A model reads the order itself.
type wishes struct {
	clauses []clause
	kept    [world.ItemKinds]int
}

// A clause favours or forbids the deeds that have one of its verbs, and one of each of its sorts of object.
type clause struct {
	against bool
	verbs   []string
	objects [2][]string // things, and sides
}

var (
	clauseBreak = regexp.MustCompile(`[,;.!?:]|\b(and|but|then)\b`)
	wordPattern = regexp.MustCompile(`[a-z0-9]+`)

	denials = strings.Fields("no not dont never stop avoid without nobody nothing none neither nor out away")
	sides   = strings.Fields("east west")
	verbs   = map[string]string{
		"dig": "dig", "digging": "dig", "work": "dig", "drive": "drive", "driving": "drive", "prospect": "drive", "explore": "drive",
		"sink": "sink", "sinking": "sink", "deeper": "sink", "deep": "sink", "deepen": "sink", "shaft": "sink",
		"fell": "fell", "felling": "fell", "cut": "fell", "chop": "fell", "plant": "plant", "replant": "plant", "planting": "plant",
		"build": "build", "building": "build", "hire": "hire", "hiring": "hire", "recruit": "hire",
		"sell": "sell", "selling": "sell", "buy": "buy", "buying": "buy",
	}
	// things have the verbs that are meant when none is given.
	things = map[string]string{
		"tin": "dig", "copper": "dig sink", "silver": "dig sink", "ore": "dig", "timber": "fell", "provisions": "buy", "freehold": "buy",
		"stamps": "build", "smelter": "build", "bunk": "build", "canteen": "build", "shelter": "build", "engine": "build", "miner": "hire",
	}
	synonyms = map[string]string{"wood": "timber", "food": "provisions", "bed": "bunk", "men": "miner", "worker": "miner", "left": "west", "right": "east"}
	units    = strings.Fields("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens     = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
)

func wordsOf(text string) []string {
	return wordPattern.FindAllString(strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(text)), -1)
}

func understand(order string) (w wishes) {
	var last clause
	for _, text := range clauseBreak.Split(strings.ToLower(order), -1) {
		words := wordsOf(text)
		c := readClause(words)
		if kind, count := quantity(words, c.objects[0]); count > 0 && !c.against && slices.Contains(words, "keep") {
			w.kept[kind] = count
			continue
		}
		if len(words) <= 2 && len(c.verbs) == 0 && !c.against { // as in "sell tin and copper"
			c.verbs, c.against = last.verbs, last.against
			c.verbs = slices.Clone(c.verbs[:when(len(c.objects[0])+len(c.objects[1]) > 0, len(c.verbs))])
		}
		if last = c; c.supplyVerbs() {
			w.clauses = append(w.clauses, c)
		}
	}
	return w
}

func readClause(words []string) (c clause) {
	for _, word := range words {
		for _, form := range []string{word, strings.TrimSuffix(word, "s"), synonyms[word], synonyms[strings.TrimSuffix(word, "s")]} {
			if things[form] != "" && !slices.Contains(c.objects[0], form) {
				c.objects[0] = append(c.objects[0], form)
			} else if slices.Contains(sides, form) && !slices.Contains(c.objects[1], form) {
				c.objects[1] = append(c.objects[1], form)
			}
		}
		if verb := verbs[word]; verb != "" && !slices.Contains(c.verbs, verb) {
			c.verbs = append(c.verbs, verb)
		}
		c.against = c.against || slices.Contains(denials, word)
	}
	return c
}

// supplyVerbs fills in what is meant by naming only a thing or a side, and reports whether the clause says anything.
func (c *clause) supplyVerbs() bool {
	switch {
	case slices.Contains(c.verbs, "sink"): // "dig deeper" is not about lodes
		c.verbs, c.objects = []string{"sink"}, [2][]string{c.objects[0]}
	case len(c.verbs) > 0:
	case len(c.objects[0]) > 0 && c.against:
		c.verbs = strings.Fields(things[c.objects[0][0]])[:1]
	case len(c.objects[0]) > 0:
		c.verbs = strings.Fields(things[c.objects[0][0]])
	case len(c.objects[1]) > 0:
		c.verbs = []string{"dig", "drive"}
	}
	return len(c.verbs) > 0
}

// quantity reads "twenty five timber" or "25 timber".
func quantity(words, objects []string) (kind world.Item, count int) {
	if len(objects) == 0 || kind.UnmarshalText([]byte(objects[0])) != nil {
		return kind, 0
	}
	for _, word := range words {
		if n, err := strconv.Atoi(word); err == nil {
			count = min(n, NoLimit)
		} else if word == "hundred" {
			count = min(max(count, 1)*100, NoLimit)
		} else if i := slices.Index(tens, word); i >= 0 {
			count += 20 + 10*i
		} else {
			count += slices.Index(units, word) + 1
		}
	}
	return kind, count
}

func (c *clause) covers(d *deed) bool {
	if verb, _, _ := strings.Cut(d.tool.words, " "); !slices.Contains(c.verbs, verb) {
		return false
	}
	words := wordsOf(d.label() + " " + d.aim)
	named := func(word string) bool { return slices.Contains(words, word) }
	if d.tool == selling && named("ore") != slices.Contains(c.objects[0], "ore") && !c.against || d.tool == selling && !c.against && (named("sand") || named("black")) {
		return false // "sell the copper" means the metal
	}
	return !slices.ContainsFunc(c.objects[:], func(sort []string) bool { return len(sort) > 0 && !slices.ContainsFunc(sort, named) })
}

func (w *wishes) favour(d *deed) bool {
	return slices.ContainsFunc(w.clauses, func(c clause) bool { return !c.against && c.covers(d) })
}

func (w *wishes) forbid(d *deed) bool {
	return slices.ContainsFunc(w.clauses, func(c clause) bool { return c.against && c.covers(d) })
}

// Understood says what the floor has made of the standing order.
func (f *Foreman) Understood() (points []string) {
	for _, c := range f.wishes.clauses {
		point := strings.Join(slices.Concat([]string{strings.Join(c.verbs, " or ")}, c.objects[1], c.objects[0]), " ")
		points = append(points, map[bool]string{true: "do not "}[c.against]+point)
	}
	for _, kind := range world.Items {
		if count := f.wishes.kept[kind]; count > 0 {
			points = append(points, fmt.Sprintf("keep %d %v", count, kind))
		}
	}
	return points
}
