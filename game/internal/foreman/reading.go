package foreman

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wheal/world"
)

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
		if kind, count := quantity(words, c.things); count > 0 && !c.against && slices.Contains(words, "keep") {
			w.kept[kind] = count
			continue
		}
		if len(words) <= 2 && len(c.things)+len(c.sides) > 0 && len(c.verbs) == 0 && !c.against { // as in "sell tin and copper"
			c.verbs, c.against = last.verbs, last.against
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
			if things[form] != "" && !slices.Contains(c.things, form) {
				c.things = append(c.things, form)
			} else if slices.Contains(sides, form) && !slices.Contains(c.sides, form) {
				c.sides = append(c.sides, form)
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
		c.verbs, c.sides = []string{"sink"}, nil
	case len(c.verbs) > 0:
	case len(c.things) > 0 && c.against:
		c.verbs = strings.Fields(things[c.things[0]])[:1]
	case len(c.things) > 0:
		c.verbs = strings.Fields(things[c.things[0]])
	case len(c.sides) > 0:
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
